//! The one place where a game's types are erased, so that all else is compiled once.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use super::answer::Answer;
use super::effects::Effects;
use super::effort::{Effort, OutOfBudget};
use super::error::{Error, ErrorKind};
use super::game::{
    Advisor, Capabilities, Duel, Game, OnPaper, Player, QuizAnswer, Status, TextFormat,
};
use super::hint::Hint;
use super::input::{Block, Form, MoveSyntax, PositionNotation};
use super::judgement::Judgement;
use super::paper::{Sketch, Tier};
use super::presenter::Presenter;
use super::rng::Rng;
use super::scene::{Action, Area, Scene, Stroke, View};
use super::seat::Seat;
use super::test_maker::TestMaker;
use super::text::Message;

/// The module that plays games on the site prints nothing, so it leaves that code out.
const CAN_PRINT: bool = cfg!(any(feature = "print", not(target_arch = "wasm32")));

/// A game with all the parts that the catalogue asks for.
pub trait WholeGame: TextFormat + Advisor + Presenter {}

impl<G: TextFormat + Advisor + Presenter> WholeGame for G {}

/// A move that was accepted, in its standard spelling.
#[derive(Clone, Debug)]
pub struct Played {
    pub text: String,
    pub counts: bool,
}

pub trait AnyGame: Send + Sync {
    fn form(&self) -> Form;
    fn sample(&self) -> &'static str;
    fn position_notations(&self) -> &'static [PositionNotation];
    fn move_syntax(&self, notation: usize) -> Option<&'static MoveSyntax>;
    fn notes_on_settings(&self) -> &[Error];
    fn capabilities(&self) -> Capabilities;
    fn deal(self: Arc<Self>, past: &[QuizAnswer], rng: &mut Rng) -> Box<dyn AnyState>;
    fn shared_deal(&self, rng: &mut Rng) -> Option<String>;
    fn read(self: Arc<Self>, block: Block) -> Result<Box<dyn AnyState>, Error>;
    fn test_maker(&self) -> Option<&dyn TestMaker>;
    fn tiers(&self) -> &'static [Tier];
    fn propose(&self, tier: usize, rng: &mut Rng) -> Option<String>;
    fn players(&self) -> &'static [&'static str];
    fn player(&self, name: &str) -> Option<Box<dyn AnyPlayer>>;
}

pub trait AnyState: Any + Send + Sync {
    fn duplicate(&self) -> Box<dyn AnyState>;
    fn text(&self) -> String;
    fn seen_text(&self, seat: Seat) -> String;
    fn hides_last_move(&self) -> bool;
    fn reads_move(&self, text: &str) -> Result<(), Message>;
    /// A move of one of the game's other notations in the standard spelling, and the reverse.
    fn move_from(&self, notation: usize, written: &str) -> Result<String, Message>;
    fn move_in(&self, notation: usize, step: &str) -> Option<String>;
    fn legal_moves(&self) -> Vec<String>;
    #[cfg(not(target_arch = "wasm32"))]
    fn all_moves(&self) -> Vec<String>;
    #[cfg(not(target_arch = "wasm32"))]
    fn heading_numbers(&self, seat: Seat) -> Vec<u32>;
    fn play(&mut self, text: &str, effects: &mut Effects) -> Result<Played, Error>;
    fn tick(&mut self, effects: &mut Effects);
    fn status(&self) -> Status;
    fn score(&self, seat: Seat) -> Option<i64>;
    fn to_move(&self) -> Seat;
    fn hint(&self, effort: &Effort) -> Hint;
    fn teach(&self, part: Option<&str>, effort: &Effort) -> Option<Hint>;
    fn part_status(&self, part: &str) -> Status;
    fn judge(&self, step: &str, next: &dyn AnyState, effort: &Effort) -> Option<Judgement>;
    fn height(&self, seat: Seat) -> Option<i32>;
    fn solve(&self, effort: &Effort) -> Option<Answer>;
    fn goal(&self) -> Option<Message>;
    fn estimate(&self) -> Option<u64>;
    fn solution_text(&self, path: &mut dyn Iterator<Item = String>) -> Option<String>;
    fn drawn_path(&self, stars: &[bool]) -> Result<Option<Vec<String>>, OutOfBudget>;
    fn solution_scene(&self, path: &[String], view: &View) -> Option<Scene>;
    fn sketch(&self, solution: &[String]) -> Option<Sketch>;
    fn scene(&self, view: &View) -> Scene;
    fn stroke(&self, stroke: &mut Stroke, view: &View) -> Option<Action>;
    fn marked_area(&self, cell: usize, scene: &Scene, view: &View) -> Option<Area>;
    fn quiz_answers(&self) -> Vec<QuizAnswer>;
}

pub trait AnyPlayer: Send {
    fn cheats(&self) -> bool;
    /// `None` for a position of another game.
    fn choose(&mut self, state: &dyn AnyState, rng: &mut Rng, effort: &Effort) -> Option<String>;
}

impl<G: WholeGame> AnyGame for G {
    fn form(&self) -> Form {
        TextFormat::form(self)
    }

    fn sample(&self) -> &'static str {
        self.notations().sample
    }

    fn position_notations(&self) -> &'static [PositionNotation] {
        self.notations().positions
    }

    fn move_syntax(&self, notation: usize) -> Option<&'static MoveSyntax> {
        self.notations().moves.get(notation).map(|notation| &notation.syntax)
    }

    fn notes_on_settings(&self) -> &[Error] {
        Game::notes_on_settings(self)
    }

    fn capabilities(&self) -> Capabilities {
        Capabilities::of(self)
    }

    fn deal(self: Arc<Self>, past: &[QuizAnswer], rng: &mut Rng) -> Box<dyn AnyState> {
        let state = match self.adaptive_deal() {
            Some(adaptive) if !past.is_empty() => adaptive.deal_after(past, rng),
            _ => Game::deal(&*self, rng),
        };
        Box::new(Typed { game: self, state })
    }

    fn shared_deal(&self, rng: &mut Rng) -> Option<String> {
        Game::shared_deal(self, rng).map(|state| self.write_position(&state))
    }

    fn read(self: Arc<Self>, block: Block) -> Result<Box<dyn AnyState>, Error> {
        let state = self.read_position(block)?;
        Ok(Box::new(Typed { game: self, state }))
    }

    fn test_maker(&self) -> Option<&dyn TestMaker> {
        if CAN_PRINT { Game::test_maker(self) } else { None }
    }

    fn tiers(&self) -> &'static [Tier] {
        if CAN_PRINT { self.on_paper().map_or(&[], OnPaper::tiers) } else { &[] }
    }

    fn propose(&self, tier: usize, rng: &mut Rng) -> Option<String> {
        if CAN_PRINT { self.on_paper()?.propose(tier, rng) } else { None }
    }

    fn players(&self) -> &'static [&'static str] {
        self.duel().map_or(&[], Duel::players)
    }

    fn player(&self, name: &str) -> Option<Box<dyn AnyPlayer>> {
        let duel = self.duel().filter(|duel| duel.players().contains(&name))?;
        Some(Box::new(duel.player(name)))
    }
}

struct Typed<G: Game> {
    game: Arc<G>,
    state: G::State,
}

impl<G: WholeGame> Typed<G> {
    fn seen_by(&self, seat: Seat) -> Cow<'_, G::State> {
        match self.game.secrets() {
            Some(secrets) => Cow::Owned(secrets.conceal(&self.state, seat)),
            None => Cow::Borrowed(&self.state),
        }
    }

    fn read_move(&self, text: &str) -> Result<G::Move, Message> {
        self.game.read_move(&text.trim().to_lowercase())
    }

    fn present(&self, events: Vec<G::Event>, effects: &mut Effects) {
        if effects.is_ignored() {
            return;
        }
        for event in events {
            self.game.present(event, &self.state, effects);
        }
    }
}

impl<G: WholeGame> AnyState for Typed<G> {
    fn duplicate(&self) -> Box<dyn AnyState> {
        Box::new(Self { game: Arc::clone(&self.game), state: self.state.clone() })
    }

    fn text(&self) -> String {
        self.game.write_position(&self.state)
    }

    fn seen_text(&self, seat: Seat) -> String {
        self.game.write_position(&self.seen_by(seat))
    }

    fn hides_last_move(&self) -> bool {
        self.game.secrets().is_some_and(|secrets| secrets.hides_last_move(&self.state))
    }

    fn reads_move(&self, text: &str) -> Result<(), Message> {
        self.read_move(text).map(drop)
    }

    fn move_from(&self, notation: usize, written: &str) -> Result<String, Message> {
        let read = self.game.notations().moves[notation].read;
        read(&self.game, &self.state, written).map(|step| step.to_string())
    }

    fn move_in(&self, notation: usize, step: &str) -> Option<String> {
        let write = self.game.notations().moves.get(notation)?.write;
        Some(write(&self.game, &self.state, &self.read_move(step).ok()?))
    }

    fn legal_moves(&self) -> Vec<String> {
        self.game.legal_moves(&self.state).iter().map(ToString::to_string).collect()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn all_moves(&self) -> Vec<String> {
        self.game.all_moves(&self.state).iter().map(ToString::to_string).collect()
    }

    #[cfg(not(target_arch = "wasm32"))]
    fn heading_numbers(&self, seat: Seat) -> Vec<u32> {
        self.game.heading_numbers(&self.seen_by(seat))
    }

    fn play(&mut self, text: &str, effects: &mut Effects) -> Result<Played, Error> {
        let step = self.read_move(text)?;
        let mut events = Vec::new();
        let applied = self.game.apply(&mut self.state, &step, &mut events);
        applied.map_err(|why| Error::new(ErrorKind::IllegalMove, why))?;
        self.present(events, effects);
        Ok(Played { text: step.to_string(), counts: self.game.counts(&step) })
    }

    fn tick(&mut self, effects: &mut Effects) {
        if let Some(clock) = self.game.real_time() {
            let mut events = Vec::new();
            clock.tick(&mut self.state, &mut events);
            self.present(events, effects);
        }
    }

    fn status(&self) -> Status {
        self.game.status(&self.state)
    }

    fn score(&self, seat: Seat) -> Option<i64> {
        self.game.score(&self.state, seat)
    }

    fn to_move(&self) -> Seat {
        self.game.duel().map_or(Seat::First, |duel| duel.to_move(&self.state))
    }

    fn hint(&self, effort: &Effort) -> Hint {
        self.game.hint(&self.seen_by(self.to_move()), effort).into_text()
    }

    fn teach(&self, part: Option<&str>, effort: &Effort) -> Option<Hint> {
        Some(self.game.teacher()?.teach(&self.seen_by(self.to_move()), part, effort).into_text())
    }

    fn part_status(&self, part: &str) -> Status {
        self.game.teacher().map_or(Status::Playing, |it| it.part_status(&self.state, part))
    }

    fn judge(&self, step: &str, next: &dyn AnyState, effort: &Effort) -> Option<Judgement> {
        let (critic, seat) = (self.game.critic()?, self.to_move());
        let next = (next as &dyn Any).downcast_ref::<Self>()?.seen_by(seat);
        let step = self.read_move(step).ok()?;
        Some(critic.judge(&self.seen_by(seat), &step, &next, effort)?.into_text())
    }

    fn height(&self, seat: Seat) -> Option<i32> {
        self.game.critic()?.height(&self.seen_by(seat), seat)
    }

    fn solve(&self, effort: &Effort) -> Option<Answer> {
        Some(self.game.solver()?.solve(&self.state, effort).into_text())
    }

    fn goal(&self) -> Option<Message> {
        self.game.solver()?.goal(&self.state)
    }

    fn estimate(&self) -> Option<u64> {
        self.game.solver()?.estimate(&self.state)
    }

    fn solution_text(&self, path: &mut dyn Iterator<Item = String>) -> Option<String> {
        let mut steps = path.map_while(|text| self.read_move(&text).ok());
        self.game.solver()?.solution_text(&self.state, &mut steps)
    }

    fn drawn_path(&self, stars: &[bool]) -> Result<Option<Vec<String>>, OutOfBudget> {
        let Some(solver) = self.game.solver() else { return Ok(None) };
        let path = solver.drawn_path(&self.state, stars)?;
        Ok(path.map(|path| path.iter().map(ToString::to_string).collect()))
    }

    fn solution_scene(&self, path: &[String], view: &View) -> Option<Scene> {
        let steps: Vec<_> = path.iter().map_while(|text| self.read_move(text).ok()).collect();
        self.game.solution_scene(&self.state, &steps, view)
    }

    fn sketch(&self, solution: &[String]) -> Option<Sketch> {
        let on_paper = if CAN_PRINT { self.game.on_paper()? } else { return None };
        let steps: Vec<_> = solution.iter().map_while(|text| self.read_move(text).ok()).collect();
        Some(on_paper.sketch(&self.state, &steps))
    }

    fn scene(&self, view: &View) -> Scene {
        self.game.scene(&self.state, view)
    }

    fn stroke(&self, stroke: &mut Stroke, view: &View) -> Option<Action> {
        self.game.stroke(&self.state, stroke, view)
    }

    fn marked_area(&self, cell: usize, scene: &Scene, view: &View) -> Option<Area> {
        self.game.marked_area(&self.state, cell, scene, view)
    }

    fn quiz_answers(&self) -> Vec<QuizAnswer> {
        self.game
            .adaptive_deal()
            .map_or_else(Vec::new, |adaptive| adaptive.quiz_answers(&self.state))
    }
}

impl<G: WholeGame> AnyPlayer for Box<dyn Player<G>> {
    fn cheats(&self) -> bool {
        Player::cheats(self.as_ref())
    }

    fn choose(&mut self, state: &dyn AnyState, rng: &mut Rng, effort: &Effort) -> Option<String> {
        let typed = (state as &dyn Any).downcast_ref::<Typed<G>>()?;
        let seen = if self.cheats() {
            Cow::Borrowed(&typed.state)
        } else {
            typed.seen_by(typed.to_move())
        };
        Some(Player::choose(self.as_mut(), &typed.game, &seen, rng, effort).to_string())
    }
}
