//! A move that is half made: the cursor, a first pick, typed characters.

use serde::Serialize;

use super::held::binding_of;
use super::input::latin_twin;
use crate::engine::grid::Direction;
use crate::engine::scene::{Action, Area, Key, Point, Scene, Spot, Typing};
use crate::msg;

const MAX_LINE: usize = 60;
/// Ticks for which `1` waits to see whether it is the start of `10`.
const TYPING_DELAY: u32 = 60;

/// A control of a scene, by its number there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub enum Target {
    Spot(usize),
    Choice(usize),
    Binding(usize),
}

/// What a front end draws over a scene's controls.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Marks {
    pub cursor: Option<Target>,
    /// The spot that waits for a second one.
    pub picked: Option<usize>,
    /// The controls that make the hinted move.
    pub hinted: Vec<Target>,
    /// The cells that a hint's technique is about.
    pub taught: Vec<Area>,
    pub typed: String,
}

#[derive(Debug, Default)]
pub(super) struct Selection {
    /// The cursor's position. Unlike a spot's index, it stays valid when spots come and go.
    place: Point,
    choice: usize,
    /// An arrow or a hint has put the cursor on `choice` since a choice was last made.
    is_aimed: bool,
    picked: Option<String>,
    typed: String,
    /// Ticks since a character was typed.
    idle: u32,
}

impl Selection {
    /// Drops a half-made move, and says whether there was one.
    pub fn cancel(&mut self) -> bool {
        let pending = self.picked.take().is_some() || !self.typed.is_empty();
        self.typed.clear();
        pending
    }

    /// There is no cursor where the arrows make moves. Beside a text field there is none until it
    /// is aimed, so that Enter on an empty field answers nothing.
    fn cursor(&self, scene: &Scene) -> Option<Target> {
        if scene
            .bindings
            .iter()
            .any(|binding| binding.keys.iter().any(|key| key.direction().is_some()))
        {
            return None;
        }
        let distance = |spot: &Spot| {
            let centre = spot.area.centre();
            Some((centre.x - self.place.x).abs() + (centre.y - self.place.y).abs())
        };
        let is_shown = self.is_aimed || !matches!(scene.typing, Typing::Line(_));
        let last_choice = scene.choices.len().checked_sub(1).filter(|_| is_shown);
        cheapest(scene, distance)
            .map(Target::Spot)
            .or(last_choice.map(|last| Target::Choice(self.choice.min(last))))
    }

    fn spot_at_cursor<'a>(&self, scene: &'a Scene) -> Option<&'a Spot> {
        match self.cursor(scene)? {
            Target::Spot(index) => scene.spots.get(index),
            _ => None,
        }
    }

    fn move_cursor(&mut self, scene: &Scene, way: Direction) {
        let (right, down) = way.offset();
        let cursor = self.cursor(scene);
        self.is_aimed = true;
        if cursor.is_none() {
            self.choice = 0;
        } else if let Some(Target::Choice(index)) = cursor {
            let count = scene.choices.len();
            self.choice = (index + if right + down > 0 { 1 } else { count - 1 }) % count;
        } else if let Some(from) = self.spot_at_cursor(scene).map(|spot| spot.area.centre()) {
            let cost = |spot: &Spot| {
                let (x, y) = (spot.area.centre().x - from.x, spot.area.centre().y - from.y);
                let (ahead, aside) =
                    (x * right as f32 + y * down as f32, x * down as f32 + y * right as f32);
                // A spot in a staggered or bent row is in line if it overlaps the cursor's path.
                let breadth = if right == 0 { spot.area.width } else { spot.area.height };
                let weight = if aside.abs() < 0.98 * breadth { 0.5 } else { 4.0 };
                (ahead > 0.01).then_some(ahead + weight * aside.abs())
            };
            self.place =
                cheapest(scene, cost).map_or(from, |index| scene.spots[index].area.centre());
        }
    }

    pub fn spot(&mut self, scene: &Scene, index: usize) -> Option<Action> {
        let spot = scene.spots.get(index)?;
        self.place = spot.area.centre();
        self.typed.clear();
        match (&spot.action, self.picked.take()) {
            (Action::Pick, Some(first)) if first != spot.name => {
                Some(Action::play(format!("{first}:{}", spot.name)))
            }
            (Action::Pick, first) => {
                self.picked = first.is_none().then(|| spot.name.clone());
                Some(Action::Pick)
            }
            (action, _) => Some(with_spot_name(action, Some(spot))),
        }
    }

    pub fn spot_second(&mut self, scene: &Scene, index: usize) -> Option<Action> {
        let spot = scene.spots.get(index)?;
        self.place = spot.area.centre();
        Some(with_spot_name(spot.second.as_ref()?, Some(spot)))
    }

    /// Dragging joins two spots that are picked in pairs. Any other spot acts when it is dropped on
    /// one of its targets, or has none, so that the rules say why.
    pub fn drag(&mut self, scene: &Scene, from: usize, to: Option<usize>) -> Option<Action> {
        self.picked = None;
        let (start, end) = (scene.spots.get(from)?, to.and_then(|to| scene.spots.get(to)));
        let targets = start.drag.as_ref().map_or(&[][..], |drag| &drag.targets);
        let is_on_target = |end: &Spot| targets.iter().any(|it| it.contains(end.area.centre()));
        if start.action == Action::Pick {
            if let Some(to) = to.filter(|_| end.is_some_and(|end| end.action == Action::Pick)) {
                let picking = self.spot(scene, from);
                return if to == from { picking } else { self.spot(scene, to) };
            }
        } else if targets.is_empty() || to == Some(from) || end.is_some_and(is_on_target) {
            return self.spot(scene, from);
        }
        Some(Action::Refuse(msg!("notice-missed-target")))
    }

    pub fn choice(&mut self, scene: &Scene, index: usize) -> Option<Action> {
        let choice = scene.choices.get(index)?;
        (self.choice, self.is_aimed) = (index, false);
        self.cancel();
        Some(with_spot_name(&choice.action, self.spot_at_cursor(scene)))
    }

    fn activate(&mut self, scene: &Scene, target: Target) -> Option<Action> {
        match target {
            Target::Spot(index) => self.spot(scene, index),
            Target::Choice(index) => self.choice(scene, index),
            Target::Binding(index) => {
                scene.bindings.get(index).map(|binding| Action::play(&binding.step))
            }
        }
    }

    /// Whether the game has a use for `letter`, so that it is not a hotkey now.
    pub fn claims(&self, scene: &Scene, letter: char) -> bool {
        let letter = normalise_letter(scene, letter);
        (scene.typing != Typing::None && letter.is_alphabetic())
            || binding_of(scene, Key::Char(letter)).is_some()
            || keyed(scene).any(|(keys, _)| {
                keys.starts_with(letter) || keys.starts_with(&format!("{}{letter}", self.typed))
            })
    }

    pub fn key(&mut self, scene: &Scene, key: Key) -> Option<Action> {
        let key = normalise_key(scene, key);
        if let Some(binding) = binding_of(scene, key) {
            return Some(Action::play(&binding.step));
        }
        let in_line = matches!(scene.typing, Typing::Line(_));
        match key {
            Key::Char(letter) => return self.type_letter(scene, letter),
            Key::Space if in_line && !self.typed.is_empty() => return self.type_letter(scene, ' '),
            Key::Enter | Key::Space if !self.typed.is_empty() => {
                let typed = std::mem::take(&mut self.typed);
                if in_line {
                    return Some(Action::play(typed));
                }
                return self.activate(scene, keyed(scene).find(|(keys, _)| *keys == typed)?.1);
            }
            Key::Enter | Key::Space => return self.activate(scene, self.cursor(scene)?),
            Key::Backspace if self.typed.pop().is_some() || self.picked.take().is_some() => {}
            Key::Backspace => {
                if let Target::Spot(index) = self.cursor(scene)? {
                    return self.spot_second(scene, index);
                }
            }
            Key::Up | Key::Down | Key::Left | Key::Right => {
                if !in_line {
                    self.typed.clear();
                }
                self.move_cursor(scene, key.direction()?);
            }
        }
        None
    }

    /// A control fires as soon as what was typed can mean no other.
    fn type_letter(&mut self, scene: &Scene, letter: char) -> Option<Action> {
        self.idle = 0;
        let continued = format!("{}{letter}", self.typed);
        let matching: Vec<_> =
            keyed(scene).filter(|(keys, _)| keys.starts_with(&continued)).collect();
        match (matching.as_slice(), &scene.typing) {
            ([(keys, target)], _) if *keys == continued => return self.activate(scene, *target),
            ([], Typing::Letters) => return letter.is_alphabetic().then(|| Action::play(letter)),
            ([], Typing::None) if self.typed.is_empty() => {}
            ([], Typing::None) => {
                self.typed.clear();
                return self.type_letter(scene, letter);
            }
            _ if continued.chars().count() > MAX_LINE || letter.is_control() => {}
            _ => self.typed = continued,
        }
        None
    }

    pub fn is_typing(&self) -> bool {
        !self.typed.is_empty() && self.idle < TYPING_DELAY
    }

    /// A tick passes. Says whether the wait for another character has just run out.
    pub fn wait(&mut self) -> bool {
        self.idle += 1;
        self.idle == TYPING_DELAY
    }

    /// Acts on the control that the typed keys name, though they could have gone on.
    pub fn take_typed(&mut self, scene: &Scene) -> Option<Action> {
        let (_, named) = keyed(scene).find(|(keys, _)| *keys == self.typed)?;
        (scene.typing == Typing::None).then(|| self.activate(scene, named))?
    }

    /// Puts the cursor where a hinted move begins, so that Enter or one key makes it.
    pub fn aim_at(&mut self, scene: &Scene, step: &str) {
        self.cancel();
        if let Some(spot) = scene.spots.iter().find(|spot| spot.action == Action::play(step)) {
            self.place = spot.area.centre();
        }
        for target in controls_for(scene, step).into_iter().rev() {
            match target {
                Target::Spot(index) => self.place = scene.spots[index].area.centre(),
                Target::Choice(index) => (self.choice, self.is_aimed) = (index, true),
                Target::Binding(_) => {}
            }
        }
    }

    pub fn marks(&self, scene: &Scene, hinted: Option<&str>) -> Marks {
        let is_picked =
            |spot: &Spot| spot.action == Action::Pick && Some(&spot.name) == self.picked.as_ref();
        Marks {
            cursor: self.cursor(scene),
            picked: scene.spots.iter().position(is_picked),
            hinted: hinted.map_or_else(Vec::new, |step| controls_for(scene, step)),
            taught: Vec::new(),
            typed: self.typed.clone(),
        }
    }
}

/// Maps a Cyrillic letter to the Latin one on the same key, unless the game uses it as it is.
fn normalise_letter(scene: &Scene, letter: char) -> char {
    let letter = letter.to_lowercase().next().unwrap_or(letter);
    let own = scene.typing != Typing::None || keyed(scene).any(|(keys, _)| keys.contains(letter));
    if own { letter } else { latin_twin(letter) }
}

pub(super) fn normalise_key(scene: &Scene, key: Key) -> Key {
    if let Key::Char(letter) = key { Key::Char(normalise_letter(scene, letter)) } else { key }
}

fn keyed(scene: &Scene) -> impl Iterator<Item = (&str, Target)> {
    let choices = scene
        .choices
        .iter()
        .enumerate()
        .map(|(index, it)| (it.keys.as_str(), Target::Choice(index)));
    let spots =
        scene.spots.iter().enumerate().map(|(index, it)| (it.keys.as_str(), Target::Spot(index)));
    choices.chain(spots).filter(|(keys, _)| !keys.is_empty())
}

fn cheapest(scene: &Scene, cost: impl Fn(&Spot) -> Option<f32>) -> Option<usize> {
    let costs =
        scene.spots.iter().enumerate().filter_map(|(index, spot)| Some((index, cost(spot)?)));
    costs.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(index, _)| index)
}

/// `action` with the spot's name in place of `{}`.
fn with_spot_name(action: &Action, spot: Option<&Spot>) -> Action {
    match (action, spot) {
        (Action::Play(steps), Some(spot)) => {
            Action::Play(steps.iter().map(|step| step.replace("{}", &spot.name)).collect())
        }
        _ => action.clone(),
    }
}

/// The controls that make `step`: one, or two to be used in order, and any key bound to it.
pub(super) fn controls_for(scene: &Scene, step: &str) -> Vec<Target> {
    let wanted = Action::play(step);
    let spot_where =
        |test: &dyn Fn(&Spot) -> bool| scene.spots.iter().position(test).map(Target::Spot);
    let pick = |name: &str| spot_where(&|spot| spot.action == Action::Pick && spot.name == name);
    let choice_on_spot = |(index, choice): (usize, &crate::engine::scene::Choice)| {
        if choice.action == wanted {
            return Some(vec![Target::Choice(index)]);
        }
        Some(vec![
            spot_where(&|spot| with_spot_name(&choice.action, Some(spot)) == wanted)?,
            Target::Choice(index),
        ])
    };
    let mut targets = spot_where(&|spot| with_spot_name(&spot.action, Some(spot)) == wanted)
        .map(|spot| {
            let button = scene.choices.iter().position(|choice| choice.action == wanted);
            // A button says the same more plainly than a spot, where there are both.
            vec![button.map_or(spot, Target::Choice)]
        })
        .or_else(|| {
            step.split_once(':').and_then(|(first, second)| Some(vec![pick(first)?, pick(second)?]))
        })
        .or_else(|| scene.choices.iter().enumerate().find_map(choice_on_spot))
        .unwrap_or_default();
    targets.extend(
        scene.bindings.iter().position(|binding| binding.step == step).map(Target::Binding),
    );
    targets
}
