//! How a game is shown. Its rules know nothing of this.

use super::effects::Effects;
use super::game::Game;
use super::scene::{Action, Area, Scene, Stroke, View};

/// Turns a game's states into scenes, and its events into effects.
pub trait Presenter: Game {
    fn scene(&self, state: &Self::State, view: &View) -> Scene;

    /// Adds the sounds, sparks and remarks of one event. `state` is as the whole move or tick
    /// left it.
    fn present(&self, event: Self::Event, state: &Self::State, effects: &mut Effects);

    /// What a tap or drag on the stage does now, in a scene that
    /// [takes strokes](Scene::takes_strokes). It is asked at each movement, and once at the end.
    fn stroke(&self, _state: &Self::State, _stroke: &mut Stroke, _view: &View) -> Option<Action> {
        None
    }

    /// Where `scene` shows a cell that a technique marks. The default is a board's cell, by rows.
    fn marked_area(
        &self,
        _state: &Self::State,
        cell: usize,
        scene: &Scene,
        _view: &View,
    ) -> Option<Area> {
        scene.stage.cell_area(cell)
    }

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
