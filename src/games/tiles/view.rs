use super::floor::{BLUE, GREEN, ORANGE, Obstacle, PINK, PURPLE, Place, RED, Smell, YELLOW};
use super::rules::{Crossing, Event, Tiles};
use crate::engine::view_prelude::*;

static GRASS: Sprite =
    Sprite { name: "tiles-grass", svg: include_str!("art/grass.svg"), pixels: &[], glyph: "„" };

static BRICKS: Sprite = Sprite {
    name: "tiles-bricks",
    svg: include_str!("art/bricks.svg"),
    pixels: &[&["k...k", ".k.k.", "..k..", ".k.k.", "k...k"]],
    glyph: "╳╳",
};

static BOLT: Sprite = Sprite {
    name: "tiles-bolt",
    svg: include_str!("art/bolt.svg"),
    pixels: &[&["...k.", "..k..", ".kkk.", "..k..", ".k..."]],
    glyph: "!!",
};

static FRUIT: Sprite = Sprite {
    name: "tiles-orange",
    svg: include_str!("art/orange.svg"),
    pixels: &[&[".www.", "w...w", "w.w.w", "w...w", ".www."]],
    glyph: "()",
};

static SOAP: Sprite = Sprite {
    name: "tiles-soap",
    svg: include_str!("art/soap.svg"),
    pixels: &[&["....w", "..yy.", ".yyy.", ".yy..", "w...."]],
    glyph: "«»",
};

static WAVES: Sprite = Sprite {
    name: "tiles-waves",
    svg: include_str!("art/waves.svg"),
    pixels: &[&[".w.w.", "w.w.w", ".....", ".w.w.", "w.w.w"]],
    glyph: "≈≈",
};

static LIVE_WAVES: Sprite = Sprite {
    name: "tiles-live-waves",
    svg: include_str!("art/live-waves.svg"),
    pixels: &[&["...y.", "..y..", "wyyyw", "..y..", ".y..."]],
    glyph: "≈!",
};

fn look(tile: u8, is_live: bool) -> Look {
    let (ink, sprite) = match tile {
        GREEN => (Ink::Green, Some(&GRASS)),
        RED => (Ink::Red, Some(&BRICKS)),
        YELLOW => (Ink::Yellow, Some(&BOLT)),
        ORANGE => (Ink::Orange, Some(&FRUIT)),
        PURPLE => (Ink::Purple, Some(&SOAP)),
        BLUE => (Ink::Blue, Some(if is_live { &LIVE_WAVES } else { &WAVES })),
        _ => (Ink::Pink, None),
    };
    Look { sprite, ..Look::new(Shape::Cell, ink) }
}

fn smell_ink(smell: Smell) -> Ink {
    [Ink::White, Ink::Orange, Ink::Yellow][smell as usize]
}

fn board(crossing: &Crossing, trail: impl Iterator<Item = usize>) -> Board {
    let floor = &*crossing.floor;
    let area = |cell| Area::cell(cell, floor.width);
    let mut board = Board::new(floor.width, floor.height(), |cell| {
        look(floor.tiles[cell], floor.obstacle(cell, Smell::None) == Some(Obstacle::LiveWater))
    });
    let finish = [0, floor.height()].map(|y| Point::new((floor.width - 1) as f32, y as f32));
    board.lines.push(Line::new(finish.into(), Ink::Text, 0.07).dashed());
    let points: Vec<Point> = trail.map(|cell| area(cell).centre()).collect();
    if points.len() > 1 {
        board.lines.push(Line::new(points, Ink::White, 0.12));
    }
    let Place { cell, smell } =
        crossing.place.unwrap_or(Place { cell: floor.start_cell(), smell: Smell::None });
    board.pieces.push(Piece::new(0, area(cell), Look::sprite(&art::WALKER, smell_ink(smell))));
    board.focus = Some(area(cell).centre());
    board
}

fn legend(view: &View) -> Vec<(Look, String)> {
    let kinds = [
        (PINK, false),
        (GREEN, false),
        (RED, false),
        (YELLOW, false),
        (ORANGE, false),
        (PURPLE, false),
        (BLUE, false),
        (BLUE, true),
    ];
    let meaning =
        |tile, is_live| if is_live { "live".to_owned() } else { char::from(tile).to_string() };
    kinds
        .map(|(tile, is_live)| {
            (look(tile, is_live), say!(view, "tiles-legend", tile = meaning(tile, is_live)))
        })
        .into()
}

fn scene_with_trail(crossing: &Crossing, stops: impl Iterator<Item = usize>, view: &View) -> Scene {
    Scene { legend: legend(view), ..Scene::new(board(crossing, stops)) }
}

impl Presenter for Tiles {
    fn scene(&self, crossing: &Crossing, view: &View) -> Scene {
        let floor = &*crossing.floor;
        let here = crossing.place.map(|place| place.cell);
        // The whole way is shown at the end; before that it would hide the tiles.
        let walked = crossing
            .trail
            .iter()
            .copied()
            .chain(here)
            .filter(|_| here.is_some_and(|cell| floor.is_goal(cell)));
        let mut scene = scene_with_trail(crossing, walked, view);
        scene.bindings = Binding::arrows(view, Repeat { delay: 20, every: 10 });
        let Some(place) = crossing.place else {
            scene.caption = say!(view, "tiles-no-start");
            return scene;
        };
        scene.caption = say!(
            view,
            if floor.is_goal(place.cell) { "tiles-done" } else { "tiles-caption" },
            smell = place.smell.name()
        );
        scene.counters.push(Counter::new(
            say!(view, "tiles-smell-label"),
            say!(view, "tiles-smell", smell = place.smell.name()),
        ));
        for way in Direction::ALL {
            if let Some(cell) = floor.neighbour(place.cell, way) {
                let spot = Spot::new(Area::cell(cell, floor.width), way, Action::play(way));
                scene.spots.push(spot.labelled(view.say(&way.word())));
            }
        }
        scene
    }

    fn present(&self, event: Event, crossing: &Crossing, effects: &mut Effects) {
        let (Event::Moved { to, slid, smell_changed }, width) = (event, crossing.floor.width);
        effects.cue(if slid { Cue::Slide } else { Cue::Step });
        if smell_changed {
            effects.burst(Area::cell(to.cell, width), smell_ink(to.smell), "");
        }
        let (column, row) = (to.cell % width + 1, to.cell / width + 1);
        let smell = msg!("tiles-smell", smell = to.smell.name());
        effects.remark(msg!("tiles-whereabouts", column = column, row = row, smell = smell));
    }

    fn solution_scene(
        &self,
        crossing: &Crossing,
        path: &[Direction],
        view: &View,
    ) -> Option<Scene> {
        Some(scene_with_trail(crossing, crossing.stops(path.iter().copied()), view))
    }
}
