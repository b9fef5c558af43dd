use super::chart::{Chart, HEIGHT, WIDTH};
use super::rules::{Constellations, Event, Level, Question, Quiz, Reply};
use super::sky::{Figure, SKY};
use crate::engine::view_prelude::*;

const MIDDLE: Area = Area::new(WIDTH / 2.0 - 4.0, HEIGHT / 2.0 - 4.0, 8.0, 8.0);

/// [`View::mode`] holds the open page of the atlas, from 1, plus this much for each move made
/// before it was opened. Any move therefore closes the atlas.
const MODES_PER_MOVE: u32 = 100;

fn atlas_mode(quiz: &Quiz, page: usize) -> u32 {
    let moves = 2 * quiz.at as u32 + u32::from(quiz.question().answer.is_some());
    moves * MODES_PER_MOVE + page as u32 + 1
}

fn sky(figure: &Figure, chart: &Chart, with_lines: bool, with_neighbours: bool) -> Field {
    let mut field = Field::new(WIDTH, HEIGHT, Some(Ink::Night));
    if with_lines {
        field.lines.extend(chart.lines(figure, Ink::Blue));
    }
    if with_neighbours {
        field.dots.extend(chart.neighbours(figure));
    }
    field.dots.extend(figure.stars.iter().rev().map(|star| chart.star(*star)));
    field
}

/// The figure with its lines, a ring round its brightest star, and the facts about it.
fn answer_scene(figure: &Figure, chart: &Chart, with_neighbours: bool, view: &View) -> Scene {
    let mut field = sky(figure, chart, true, with_neighbours);
    let brightest = chart.star(figure.brightest);
    let ring = (0..=16).map(|step| (step as f32 * std::f32::consts::TAU / 16.0).sin_cos());
    let ring = ring.map(|(sine, cosine)| {
        Point::new(brightest.at.x + 2.0 * cosine, brightest.at.y + 2.0 * sine)
    });
    field.lines.push(Line::new(ring.collect(), Ink::Yellow, 0.12));
    if !with_neighbours && !figure.stars.contains(&figure.brightest) {
        field.dots.push(brightest);
    }
    let mut scene = Scene::new(field);
    let season = ["winter", "spring", "summer", "autumn"][figure.season() as usize];
    scene.notes = vec![
        say!(view, "constellations-brightest", star = figure.brightest_name(view.language())),
        say!(view, "constellations-hemisphere", hemisphere = figure.hemisphere()),
        say!(view, "constellations-season", season = season),
    ];
    scene
}

fn atlas_scene(game: &Constellations, quiz: &Quiz, page: usize, view: &View) -> Scene {
    let mut pages = game.region.figures();
    // The best known first, as the questions come.
    pages.order_by_key(|id| SKY.figures[*id].rank);
    let figure = &SKY.figures[pages[page % pages.len()]];
    let mut scene = answer_scene(figure, &Chart::of(figure, 0.0, 1.0), false, view);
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
        Choice::new(say!(view, "constellations-close"), Action::Mode(0)).keyed(0),
    ];
    // Studying before the first answer is free; looking a question up is help.
    scene.assists = quiz.questions[0].answer.is_some();
    scene
}

fn question_scene(
    game: &Constellations,
    question: &Question,
    figure: &Figure,
    chart: &Chart,
    view: &View,
) -> Scene {
    let mut scene =
        Scene::new(sky(figure, chart, game.level == Level::Lines, game.level == Level::Sky));
    scene.caption = say!(
        view,
        if game.level == Level::Sky { "constellations-ask-middle" } else { "constellations-ask" }
    );
    scene.description = say!(
        view,
        "constellations-description",
        stars = figure.stars.len(),
        hemisphere = figure.hemisphere()
    );
    scene.typing = Typing::Line(say!(view, "constellations-prompt"));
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
        let page =
            view.mode.checked_sub(atlas_mode(quiz, 0)).filter(|page| *page < MODES_PER_MOVE - 1);
        if let Some(page) = page.filter(|_| view.hinted.is_none()) {
            return atlas_scene(self, quiz, page as usize, view);
        }
        let question = quiz.question();
        let figure = &SKY.figures[question.figure.unwrap_or_default()];
        let among_others = self.level == Level::Sky;
        let chart = if among_others {
            Chart::of(figure, question.rotation as f32, 0.75)
        } else {
            Chart::of(figure, 0.0, 1.0)
        };
        let mut scene = if question.answer.is_some() {
            let mut scene = answer_scene(figure, &chart, among_others, view);
            let id =
                if question.is_right() { "constellations-right" } else { "constellations-wrong" };
            scene.caption = say!(view, id, name = figure.full_name(view.language()));
            scene.description.clone_from(&scene.caption);
            let more = self.status(quiz) == Status::Playing;
            scene.choices.extend(more.then(|| {
                Choice::new(say!(view, "constellations-next"), Action::play(Reply::Next))
            }));
            scene
        } else {
            let mut scene = question_scene(self, question, figure, &chart, view);
            scene.choices.push(
                Choice::new(
                    say!(view, "constellations-to-atlas"),
                    Action::Mode(atlas_mode(quiz, 0)),
                )
                .keyed(0),
            );
            scene
        };
        let count = quiz.questions.len();
        let right = quiz.questions.iter().filter(|question| question.is_right()).count();
        scene.triumph = (10 * right >= 7 * count)
            .then(|| say!(view, "constellations-triumph", right = right, count = count));
        let progress =
            Counter::new(say!(view, "constellations-question"), format!("{}/{count}", quiz.at + 1));
        scene.counters.push(progress.with_gauge((quiz.at + 1) as f32 / count as f32, Ink::Accent));
        scene
    }

    fn present(&self, event: Event, _quiz: &Quiz, effects: &mut Effects) {
        match event {
            Event::NextQuestion => effects.cue(Cue::Turn),
            Event::Answered { right: false } => effects.cue(Cue::Bad),
            Event::Answered { right: true } => {
                effects.cue(Cue::Good);
                effects.burst(MIDDLE, Ink::Yellow, "+1");
            }
        }
    }
}
