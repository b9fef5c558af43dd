//! How a game is shown. Its rules know nothing of this.

use super::effects::Effects;
use super::game::Game;
use super::scene::{Scene, View};

/// Turns a game's states into scenes, and its events into effects.
pub trait Presenter: Game {
    fn scene(&self, state: &Self::State, view: &View) -> Scene;

    /// Adds the sounds, sparks and remarks of one event. `state` is as the whole move or tick
    /// left it.
    fn present(&self, event: Self::Event, state: &Self::State, effects: &mut Effects);

    /// The picture for an answer sheet, where one says more than the list of moves.
    fn solution_scene(
        &self,
        _state: &Self::State,
        _path: &[Self::Move],
        _view: &View,
    ) -> Option<Scene> {
        None
    }
}
