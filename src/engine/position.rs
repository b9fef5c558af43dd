//! One moment of a game, whatever the game.

use std::fmt;

use super::answer::Answer;
use super::effects::Effects;
use super::effort::Effort;
use super::erased::{AnyPlayer, AnyState, Played};
use super::error::{Error, ErrorKind};
use super::game::{QuizAnswer, Status};
use super::hint::Hint;
use super::judgement::Judgement;
use super::rng::Rng;
use super::scene::{Action, Area, Scene, Stroke, View};
use super::seat::Seat;
use super::task::{Task, TaskState};
use super::technique::Technique;
use super::text::Message;
use crate::msg;

/// A computer player for one line of play.
pub struct Computer(pub(super) Box<dyn AnyPlayer>);

impl Computer {
    /// Whether it looks at what the other seat keeps secret.
    pub fn cheats(&self) -> bool {
        self.0.cheats()
    }

    /// The move for the side to move, unless the game is over.
    pub fn choose(
        &mut self,
        position: &Position,
        rng: &mut Rng,
        effort: &Effort,
    ) -> Option<String> {
        position.in_play().and_then(|state| self.0.choose(state, rng, effort))
    }
}

/// One moment of a game, with no history. `Display` gives its text form, secrets included.
pub struct Position(pub(super) Box<dyn AnyState>, Option<TaskState>);

impl Position {
    pub(super) fn of(state: Box<dyn AnyState>) -> Self {
        Self(state, None)
    }

    /// The same position, won and lost by a level's goal.
    pub(super) fn with_task(self, task: Task, seat: Seat) -> Self {
        Self(self.0, Some(TaskState::new(task, seat)))
    }

    fn in_play(&self) -> Option<&dyn AnyState> {
        (self.status() == Status::Playing).then_some(&*self.0)
    }

    /// With two players, `Won` means that the first seat won.
    pub fn status(&self) -> Status {
        self.1.as_ref().map_or_else(|| self.0.status(), |task| task.status(&*self.0))
    }

    /// The seat whose turn it is. In a game for one it is always the first.
    pub fn to_move(&self) -> Seat {
        self.0.to_move()
    }

    pub fn legal_moves(&self) -> Vec<String> {
        self.in_play().map_or_else(Vec::new, AnyState::legal_moves)
    }

    /// Makes a move, or changes nothing and says why not.
    pub fn play(&mut self, step: &str) -> Result<(), Error> {
        self.play_with_effects(step, &mut Effects::ignored()).map(drop)
    }

    /// Advice for the side to move, from what that side can see.
    pub fn hint(&self, effort: &Effort) -> Hint {
        self.in_play().map_or_else(|| Hint::wait(msg!("game-is-over")), |state| state.hint(effort))
    }

    /// `None` if the game has no solver.
    pub fn solve(&self, effort: &Effort) -> Option<Answer> {
        self.0.solve(effort)
    }
}

#[doc(hidden)]
impl Position {
    pub fn play_with_effects(
        &mut self,
        step: &str,
        effects: &mut Effects,
    ) -> Result<Played, Error> {
        self.in_play().ok_or_else(|| Error::new(ErrorKind::GameOver, msg!("game-is-over")))?;
        let mover = self.to_move();
        let played = self.0.play(step, effects)?;
        if let Some(task) = &mut self.1 {
            task.count(mover, &played);
        }
        Ok(played)
    }

    pub fn task(&self) -> Option<&Task> {
        self.1.as_ref().map(|state| &*state.task)
    }

    /// The part of the game that its level asks for.
    pub fn part(&self) -> Option<&str> {
        self.task()?.goal.part.as_deref()
    }

    /// The next move of the method that a person would use. It always has a technique.
    pub fn teach(&self, effort: &Effort) -> Hint {
        let taught = self.in_play().and_then(|state| state.teach(self.part(), effort));
        let mut hint = taught.unwrap_or_else(|| self.hint(effort));
        let listed = self.task().map_or(&[][..], |task| &task.goal.moves);
        if let (Some(step), Status::Playing) = (listed.first(), self.status())
            && hint.next_move().is_none_or(|taught| !listed.contains(taught))
        {
            hint = Hint::guess(step.clone(), msg!("hint-from-review"));
        }
        let plain = match hint.next_move() {
            Some(_) => "technique-look-ahead",
            None if hint.is_exact() => "technique-dead-end",
            None => "technique-wait",
        };
        hint.technique.get_or_insert_with(|| Box::new(Technique::new(msg!(plain))));
        hint
    }

    /// The game's own opinion of `step`. `next` is the position before the mover's next move.
    pub fn judge(&self, step: &str, next: &Self, effort: &Effort) -> Option<Judgement> {
        self.0.judge(step, &*next.0, effort)
    }

    /// Its height on the chart of a game that has no solver.
    pub fn height(&self, seat: Seat) -> Option<i32> {
        self.0.height(seat)
    }

    /// Where `scene` shows the cells that a technique marks.
    pub fn marked_areas(&self, technique: &Technique, scene: &Scene, view: &View) -> Vec<Area> {
        let view = &View { part: self.part(), ..*view };
        technique.cells.iter().filter_map(|cell| self.0.marked_area(*cell, scene, view)).collect()
    }

    /// Whether this is a move in the game's notation, legal or not.
    pub fn reads_move(&self, text: &str) -> Result<(), Message> {
        self.0.reads_move(text)
    }

    /// Lets up to `ticks` pass, and returns how many did before the game ended.
    pub fn tick(&mut self, ticks: u64, effects: &mut Effects) -> u64 {
        let mut passed = 0;
        while passed < ticks && self.status() == Status::Playing {
            self.0.tick(effects);
            passed += 1;
        }
        passed
    }

    pub fn status_for(&self, seat: Seat) -> Status {
        self.status().for_seat(seat)
    }

    pub fn score(&self, seat: Seat) -> Option<i64> {
        self.0.score(seat)
    }

    /// The text form without what `seat` may not see.
    pub fn seen_by(&self, seat: Seat) -> String {
        self.0.seen_text(seat)
    }

    pub fn hides_last_move(&self) -> bool {
        self.0.hides_last_move()
    }

    pub fn scene(&self, view: &View) -> Scene {
        self.0.scene(&View { part: self.part(), ..*view })
    }

    pub fn stroke(&self, stroke: &mut Stroke, view: &View) -> Option<Action> {
        self.0.stroke(stroke, view)
    }

    /// The goal in a few words, where a setting chooses among several.
    pub fn goal(&self) -> Option<Message> {
        self.0.goal()
    }

    /// Whether `solve` answers with a drawing.
    pub fn is_drawn(&self) -> bool {
        self.solution_text(&mut std::iter::empty()).is_some()
    }

    /// The game's own drawing of `path` as text. A game that has none leaves `path` unread.
    pub fn solution_text(&self, path: &mut dyn Iterator<Item = String>) -> Option<String> {
        self.0.solution_text(path)
    }

    pub fn solution_scene(&self, path: &[String], view: &View) -> Option<Scene> {
        self.0.solution_scene(path, view)
    }

    pub fn quiz_answers(&self) -> Vec<QuizAnswer> {
        self.0.quiz_answers()
    }
}

impl Clone for Position {
    fn clone(&self) -> Self {
        Self(self.0.duplicate(), self.1.clone())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.text())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.0.text()).finish()
    }
}
