//! The parts of a frame around its stage: counters, text and controls.

use ihroteka::engine::control::{Ending, Frame, HintSwitch, Marks, Notice, Phase, Target};
use ihroteka::engine::course::LessonText;
use ihroteka::engine::hand::HandShape;
use ihroteka::engine::picture::Colour;
use ihroteka::engine::play::Par;
use ihroteka::engine::scene::{
    Action, Area, Binding, Choice, Counter, Drag, Key, Spot, Standard, Typing,
};
use serde::Serialize;

use crate::engine::Engine;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[expect(clippy::struct_excessive_bools, reason = "independent facts for the page to show")]
pub struct Hud {
    phase: Phase,
    moves: u32,
    score: Option<i64>,
    par: Option<Par>,
    seconds: u64,
    notice: Option<Notice>,
    ending: Option<Ending>,
    thinking: bool,
    can_undo: bool,
    can_redo: bool,
    lesson: Option<LessonText>,
    next_lesson: Option<String>,
    hint_has_more: bool,
    hint_switch: Option<HintSwitch>,
    way_back: Option<String>,
    marks: Marks,
    /// The controls of a move under review.
    played: Vec<Target>,
    caption: String,
    description: String,
    notes: Vec<String>,
    counters: Vec<CounterInfo>,
    omitted: Vec<Standard>,
    panels: Vec<Captioned>,
    legend: Vec<Captioned>,
    spots: Vec<SpotInfo>,
    choices: Vec<ChoiceInfo>,
    bindings: Vec<BindingInfo>,
    /// The prompt of a text field, where a line can be typed.
    prompt: Option<String>,
    steered: bool,
    takes_strokes: bool,
    peeking: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CounterInfo {
    label: String,
    value: String,
    /// How full, and its colour.
    gauge: Option<(f32, String)>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Captioned {
    pub svg: String,
    pub caption: String,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum SpotKind {
    /// It can be dragged to another.
    Pick,
    /// It takes the cursor, for a choice to act on.
    Select,
    Act,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SpotInfo {
    /// In the stage's units.
    area: Area,
    label: String,
    kind: SpotKind,
    /// It has a second action.
    second: bool,
    drag: Option<DragInfo>,
}

/// As [`Drag`].
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DragInfo {
    pieces: Vec<u32>,
    targets: Vec<Area>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChoiceInfo {
    label: String,
    svg: Option<String>,
    keys: String,
    enabled: bool,
    active: bool,
    gesture: Option<HandShape>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BindingInfo {
    key: Key,
    others: Vec<Key>,
    label: String,
    symbol: Option<char>,
    repeats: bool,
}

impl Hud {
    pub fn of(frame: Frame, played: Vec<Target>, engine: &mut Engine) -> Self {
        let (scene, theme) = (frame.scene, engine.theme);
        let counter = |Counter { label, value, gauge, .. }| {
            let gauge = gauge.map(|(filled, ink)| (filled, Colour::of(ink, theme).to_string()));
            CounterInfo { label, value, gauge }
        };
        Self {
            phase: frame.phase,
            moves: frame.moves,
            score: frame.score,
            par: frame.par,
            seconds: frame.seconds,
            notice: frame.notice,
            ending: frame.ending,
            thinking: frame.thinking,
            can_undo: frame.can_undo,
            can_redo: frame.can_redo,
            lesson: frame.lesson,
            next_lesson: frame.next_lesson,
            hint_has_more: frame.hint_has_more,
            hint_switch: frame.hint_switch,
            way_back: frame.way_back,
            marks: frame.marks,
            played,
            caption: scene.caption,
            description: scene.description,
            notes: scene.notes,
            counters: scene.counters.into_iter().map(counter).collect(),
            omitted: scene.omitted.into(),
            panels: (scene.panels.into_iter())
                .map(|it| Captioned { svg: engine.stage_svg(&it.board.into()), caption: it.title })
                .collect(),
            legend: (scene.legend.into_iter())
                .map(|(look, caption)| Captioned { svg: engine.look_svg(&look), caption })
                .collect(),
            spots: scene.spots.into_iter().map(spot).collect(),
            choices: scene.choices.into_iter().map(|it| choice(it, engine)).collect(),
            bindings: scene.bindings.into_iter().filter_map(binding).collect(),
            prompt: if let Typing::Line(prompt) = scene.typing { Some(prompt) } else { None },
            steered: scene.steering.is_some(),
            takes_strokes: scene.takes_strokes,
            peeking: scene.peeking,
        }
    }
}

fn spot(spot: Spot) -> SpotInfo {
    let kind = match spot.action {
        Action::Pick => SpotKind::Pick,
        Action::Select => SpotKind::Select,
        _ => SpotKind::Act,
    };
    let drag = spot.drag.map(|Drag { pieces, targets }| DragInfo { pieces, targets });
    SpotInfo { area: spot.area, label: spot.label, kind, second: spot.second.is_some(), drag }
}

fn choice(
    Choice { label, look, keys, enabled, active, gesture, .. }: Choice,
    engine: &mut Engine,
) -> ChoiceInfo {
    let svg = look.map(|look| engine.look_svg(&look));
    ChoiceInfo { label, svg, keys, enabled, active, gesture }
}

fn binding(Binding { keys, label, symbol, repeat, .. }: Binding) -> Option<BindingInfo> {
    let (key, others) = keys.split_first()?;
    Some(BindingInfo { key: *key, others: others.into(), label, symbol, repeats: repeat.is_some() })
}
