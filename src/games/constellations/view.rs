use super::chart::Chart;
use super::hops::Hop;
use super::night::{Night, traced};
use super::rules::{Constellations, Event, Level, Question, Quiz, Reply};
use super::sky::{Figure, SKY};
use crate::engine::view_prelude::*;

/// Ticks in which an answered figure is traced, and in which the stars that were won then fall.
const TRACE_TICKS: u32 = 30;
const ENDING_TICKS: u32 = 70;
/// How far a swipe must go to turn a page of the atlas.
const SWIPE: f32 = 5.0;

const fn chime(pitch: f32, at: f32) -> Note {
    Note::new(Wave::Sine, pitch, 0.5, 0.55).after(at)
}

static TWINKLE: Sound = Sound {
    name: "constellations-twinkle",
    notes: &[chime(784.0, 0.0), chime(1175.0, 0.09), chime(1568.0, 0.18), chime(1976.0, 0.3)],
};
static FADE: Sound =
    Sound { name: "constellations-fade", notes: &[chime(392.0, 0.0), chime(311.0, 0.16)] };

/// [`View::mode`] holds the open page of the atlas, from 1, plus this much for each move made
/// before it was opened. Any move therefore closes the atlas.
const MODES_PER_MOVE: u32 = 100;

fn atlas_mode(quiz: &Quiz, page: usize) -> u32 {
    let moves = 2 * quiz.at as u32 + u32::from(quiz.question().answer.is_some());
    moves * MODES_PER_MOVE + page as u32 + 1
}

/// The page of the atlas that is open. A hint closes it.
fn open_page(quiz: &Quiz, view: &View) -> Option<usize> {
    let page = view.mode.checked_sub(atlas_mode(quiz, 0))?;
    (page < MODES_PER_MOVE - 1 && view.hinted.is_none()).then_some(page as usize)
}

fn night_of(view: &View) -> Night {
    Night::of(view.surface.shape().filter(|_| !view.on_paper))
}

/// Adds the way into the atlas or out of it: for a finger on the stage, and otherwise as a choice.
fn add_atlas_switch(scene: &mut Scene, label: String, mode: u32, view: &View) {
    if view.read_only {
        return;
    }
    let switch = Choice::new(label, Action::Mode(mode)).keyed(0);
    if view.surface.touch {
        night_of(view).add_button(scene, switch, view.surface);
    } else {
        scene.choices.push(switch);
    }
}

/// A ring round the figure's brightest star, and the facts about it.
fn answer_scene(mut field: Field, figure: &Figure, chart: &Chart, view: &View) -> Scene {
    let brightest = chart.star(figure.brightest);
    let ring = (0..=16).map(|step| (step as f32 * std::f32::consts::TAU / 16.0).sin_cos());
    let ring = ring.map(|(sine, cosine)| {
        Point::new(brightest.at.x + 2.0 * cosine, brightest.at.y + 2.0 * sine)
    });
    field.lines.push(Line::new(ring.collect(), Ink::Yellow, 0.12));
    if !field.dots.contains(&brightest) {
        field.dots.push(brightest);
    }
    let mut scene = Scene::new(field);
    let season = ["winter", "spring", "summer", "autumn"][figure.season() as usize];
    scene.notes = vec![
        say!(view, "constellations-brightest", star = figure.brightest_name(view.language())),
        say!(view, "constellations-hemisphere", hemisphere = figure.hemisphere()),
        say!(view, "constellations-season", season = season),
    ];
    // As one paragraph they take a line or two less of a phone's height.
    if view.surface.touch {
        scene.notes = vec![scene.notes.join(" ")];
    }
    scene
}

fn atlas_scene(game: &Constellations, quiz: &Quiz, page: usize, view: &View) -> Scene {
    let mut pages = game.region.figures();
    // The best known first, as the questions come.
    pages.order_by_key(|id| SKY.figures[*id].rank);
    let figure = &SKY.figures[pages[page % pages.len()]];
    let night = night_of(view);
    let chart = Chart::of(figure, 0.0, 1.0, night.room());
    let mut field = night.stars(figure, &chart, false);
    field.lines.extend(chart.lines(figure, Ink::Blue));
    let mut scene = answer_scene(field, figure, &chart, view);
    scene.omitted = &[Standard::Time, Standard::Moves, Standard::Score];
    scene.takes_strokes = true;
    scene.caption = figure.full_name(view.language());
    scene.description.clone_from(&scene.caption);
    scene.counters.push(Counter::new(
        say!(view, "constellations-atlas"),
        format!("{}/{}", page % pages.len() + 1, pages.len()),
    ));
    let turn_to = |by: usize| Action::Mode(atlas_mode(quiz, (page + by) % pages.len()));
    scene.choices = vec![
        Choice::new(say!(view, "constellations-next"), turn_to(1)).keyed(1),
        Choice::new(say!(view, "constellations-previous"), turn_to(pages.len() - 1)).keyed(2),
        Choice::new(say!(view, "constellations-leaf"), turn_to(10)).keyed(3),
    ];
    if view.surface.touch {
        // Back is on the left, as a swipe has it.
        scene.choices.swap(0, 1);
    }
    add_atlas_switch(&mut scene, say!(view, "constellations-close"), 0, view);
    // Studying before the first answer is free; looking a question up is help.
    scene.assists = quiz.questions[0].answer.is_some();
    scene
}

fn question_chart(
    game: &Constellations,
    question: &Question,
    hop: Option<&Hop>,
    view: &View,
) -> Chart {
    let figure = &SKY.figures[question.figure.unwrap_or_default()];
    let (degrees, share) =
        if game.level == Level::Sky { (question.rotation as f32, 0.75) } else { (0.0, 1.0) };
    let mut stars = hop.map_or_else(Vec::new, Hop::stars);
    stars.extend_from_slice(&figure.stars);
    Chart::around(&stars, degrees, share, night_of(view).room())
}

/// The landmarks, and the way from them.
fn add_hop(field: &mut Field, hop: &Hop, chart: &Chart) {
    field.dots.extend(hop.stars().into_iter().map(|star| chart.star(star)));
    for landmark in hop.landmarks() {
        field.lines.extend(chart.lines(landmark, Ink::Grey));
    }
    let way = hop.way().map(|star| chart.place(star)).collect();
    field.lines.push(Line::new(way, Ink::Yellow, 0.16).dashed());
}

fn question_scene(
    game: &Constellations,
    question: &Question,
    figure: &Figure,
    field: Field,
    view: &View,
) -> Scene {
    let mut scene = Scene::new(field);
    scene.caption = match Hop::shown(figure, view.part).and_then(|hop| hop.landmarks().next()) {
        Some(from) => say!(view, "constellations-ask-hop", landmark = from.name(view.language())),
        None if game.level == Level::Sky => say!(view, "constellations-ask-middle"),
        None => say!(view, "constellations-ask"),
    };
    scene.description = say!(
        view,
        "constellations-description",
        stars = figure.stars.len(),
        hemisphere = figure.hemisphere()
    );
    if game.typed || !view.surface.touch {
        scene.typing = Typing::Line(say!(view, "constellations-prompt"));
    }
    if !game.typed {
        let choice = |(key, id): (u32, usize)| {
            Choice::new(SKY.figures[id].name(view.language()), Action::play(Reply::Name(id)))
                .keyed(key)
        };
        scene.choices.extend((1..).zip(question.options).map(choice));
    }
    scene
}

impl Presenter for Constellations {
    fn scene(&self, quiz: &Quiz, view: &View) -> Scene {
        if let Some(page) = open_page(quiz, view) {
            return atlas_scene(self, quiz, page, view);
        }
        let (question, night) = (quiz.question(), night_of(view));
        let figure = &SKY.figures[question.figure.unwrap_or_default()];
        let hop = Hop::shown(figure, view.part);
        let chart = question_chart(self, question, hop, view);
        let mut field = night.stars(figure, &chart, self.level == Level::Sky);
        if let Some(hop) = hop {
            add_hop(&mut field, hop, &chart);
        }
        if self.level == Level::Lines || question.answer.is_some() && night.is_plain {
            field.lines.extend(chart.lines(figure, Ink::Blue));
        }
        let more = self.status(quiz) == Status::Playing;
        let mut scene = if question.answer.is_some() {
            if !night.is_plain {
                let part = |ticks: u32| view.age.min(ticks) as f32 / ticks as f32;
                let ink = if question.is_right() { Ink::Yellow } else { Ink::Cyan };
                let lines = chart.lines(figure, ink).map(|line| Line { width: 0.24, ..line });
                field.lines.extend(lines.map(|line| traced(line, part(TRACE_TICKS))));
                if !more {
                    field.pieces.extend(night.prizes(&quiz.questions, part(ENDING_TICKS)));
                }
            }
            let mut scene = answer_scene(field, figure, &chart, view);
            let ticks = if more { TRACE_TICKS } else { ENDING_TICKS };
            scene.moving = !night.is_plain && view.age < ticks;
            let id =
                if question.is_right() { "constellations-right" } else { "constellations-wrong" };
            scene.caption = say!(view, id, name = figure.full_name(view.language()));
            scene.description.clone_from(&scene.caption);
            scene.choices.extend(more.then(|| {
                Choice::new(say!(view, "constellations-next"), Action::play(Reply::Next))
            }));
            scene
        } else {
            let mut scene = question_scene(self, question, figure, field, view);
            let id =
                if view.surface.touch { "constellations-atlas" } else { "constellations-to-atlas" };
            add_atlas_switch(&mut scene, say!(view, id), atlas_mode(quiz, 0), view);
            scene
        };
        scene.omitted = &[Standard::Time, Standard::Moves];
        let count = quiz.questions.len();
        let right = quiz.questions.iter().filter(|question| question.is_right()).count();
        scene.triumph = (10 * right >= 7 * count)
            .then(|| say!(view, "constellations-triumph", right = right, count = count));
        let progress =
            Counter::new(say!(view, "constellations-question"), format!("{}/{count}", quiz.at + 1));
        scene.counters.push(progress.with_gauge((quiz.at + 1) as f32 / count as f32, Ink::Accent));
        // The result has the score, and a turned phone has no room for it twice.
        if view.surface.touch && !more && !scene.moving {
            scene.counters.clear();
            scene.omitted = &[Standard::Time, Standard::Moves, Standard::Score];
        }
        scene
    }

    /// A technique marks places in the list of all stars.
    fn marked_area(&self, quiz: &Quiz, star: usize, _scene: &Scene, view: &View) -> Option<Area> {
        let star = SKY.stars.get(star).filter(|_| open_page(quiz, view).is_none())?;
        let question = quiz.question();
        let hop = Hop::shown(&SKY.figures[question.figure?], view.part);
        Some(Area::around(question_chart(self, question, hop, view).place(*star), 4.0, 4.0))
    }

    /// A swipe turns a page of the atlas.
    fn stroke(&self, quiz: &Quiz, stroke: &mut Stroke, view: &View) -> Option<Action> {
        let (page, pages) = (open_page(quiz, view)?, self.region.figures().len());
        let by = match stroke.direction() {
            way if stroke.phase != StrokePhase::Lifted || stroke.along(way) < SWIPE => return None,
            Direction::Left => 1,
            Direction::Right => pages - 1,
            Direction::Up | Direction::Down => return None,
        };
        Some(Action::Mode(atlas_mode(quiz, (page + by) % pages)))
    }

    fn present(&self, event: Event, _quiz: &Quiz, effects: &mut Effects) {
        match event {
            Event::NextQuestion => effects.cue(Cue::Turn),
            Event::Answered { right: false } => effects.cue(Cue::Own(&FADE)),
            Event::Answered { right: true } => {
                effects.cue(Cue::Own(&TWINKLE));
                let (width, height) = Night::of(effects.surface.shape()).room();
                let middle = Area::around(Point::new(width / 2.0, height / 2.0), 8.0, 8.0);
                effects.burst(middle, Ink::Yellow, "+1");
            }
        }
    }
}
