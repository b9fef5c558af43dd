mod picture;
mod sight;
mod touch;

use super::cell::EXIT;
use super::rules::{Event, Maze, Walk};
use crate::engine::view_prelude::*;
use sight::Sight;

static FOOTSTEPS: [Sound; 2] = [
    Sound { name: "maze-left-foot", notes: &[footstep(300.0)] },
    Sound { name: "maze-right-foot", notes: &[footstep(360.0)] },
];

static FLAG_REACHED: Sound = Sound {
    name: "maze-flag",
    notes: &[
        Note::new(Wave::Sine, 392.0, 0.25, 0.7).sliding_to(784.0),
        Note::new(Wave::Sine, 523.0, 0.25, 0.7).sliding_to(1047.0).after(0.36),
    ],
};

const fn footstep(pitch: f32) -> Note {
    Note::new(Wave::Triangle, pitch, 0.045, 0.4).sliding_to(pitch * 0.7)
}

impl Presenter for Maze {
    fn scene(&self, walk: &Walk, view: &View) -> Scene {
        let sight = Sight::new(self, walk, view);
        let trail = walk.trail.iter().copied().chain([walk.at]);
        let has_arrived = walk.cells[walk.at] == EXIT;
        let is_drawn = view.surface.shape().is_some() && !view.on_paper;
        let mut scene = Scene::new(if is_drawn {
            picture::garden(&sight, trail, view)
        } else {
            picture::blocks(walk, &sight.cells, trail)
        });
        scene.moving = is_drawn && has_arrived && view.age < art::CHEER_TICKS;
        scene.caption = say!(view, if has_arrived { "maze-done" } else { "maze-goal" });

        let ways: Vec<String> = walk.open_ways().map(|way| view.say(&way.word())).collect();
        let (column, row) = (walk.at % walk.width + 1, walk.at / walk.width + 1);
        scene.description =
            say!(view, "maze-description", column = column, row = row, ways = ways.join(", "));
        scene.bindings = Binding::arrows(view, Repeat { delay: 11, every: 5 });
        scene.takes_strokes = true;
        scene
    }

    fn stroke(&self, walk: &Walk, stroke: &mut Stroke, view: &View) -> Option<Action> {
        touch::follow(&Sight::new(self, walk, view), stroke)
    }

    fn present(&self, event: Event, walk: &Walk, effects: &mut Effects) {
        let Event::Moved = event;
        if walk.cells[walk.at] == EXIT {
            effects.cue(Cue::Own(&FLAG_REACHED));
            effects.burst(Area::cell(walk.at, walk.width), Ink::Yellow, "");
        } else {
            effects.cue(Cue::Own(&FOOTSTEPS[walk.trail.len() % 2]));
        }
    }

    fn solution_scene(&self, walk: &Walk, path: &[Direction], _view: &View) -> Option<Scene> {
        let way_out = [walk.at].into_iter().chain(walk.follow(path.iter().copied()));
        Some(Scene::new(picture::blocks(walk, &walk.cells, way_out)))
    }
}
