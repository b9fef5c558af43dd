//! Turns clicks and drags into input for the controls under them.

use ihroteka::engine::control::Input;
use ihroteka::engine::scene::{Action, Point, Scene};

use crate::app::tui::event::MouseAction;
use crate::app::tui::paint::{Placement, Rect};

#[derive(Default)]
pub struct Pointer {
    /// Where things were in the latest frame.
    pub stage: Option<Placement>,
    pub buttons: Vec<(Rect, Input)>,
    /// The spot that a drag began on.
    grabbed: Option<usize>,
    steering: bool,
    stroke: Option<PendingStroke>,
}

/// A press in a scene that takes strokes. It is a click until the mouse moves.
struct PendingStroke {
    from: Point,
    click: Input,
    has_moved: bool,
}

impl Pointer {
    pub fn handle(&mut self, action: MouseAction, x: i32, row: i32, scene: &Scene) -> Vec<Input> {
        let point = self.stage.map(|stage| stage.point(x, row));
        match (action, self.stroke.take(), point) {
            (MouseAction::Dragged, Some(stroke), Some(point)) => {
                let start = (!stroke.has_moved).then_some(Input::StrokeStart(stroke.from));
                self.stroke = Some(PendingStroke { has_moved: true, ..stroke });
                start.into_iter().chain([Input::StrokeMove(point)]).collect()
            }
            (MouseAction::Up, Some(stroke), Some(point)) => {
                vec![if stroke.has_moved { Input::StrokeEnd(point) } else { stroke.click }]
            }
            _ => self.use_control(action, x, row, scene).into_iter().collect(),
        }
    }

    fn use_control(
        &mut self,
        action: MouseAction,
        x: i32,
        row: i32,
        scene: &Scene,
    ) -> Option<Input> {
        let button = self.buttons.iter().find(|(cells, _)| cells.contains(x, row));
        if let (MouseAction::Down, Some((_, input))) = (action, button) {
            return Some(input.clone());
        }
        let stage = self.stage?;
        let on_stage = stage.cells.contains(x, row);
        let point = stage.point(x, row);
        // A cell is two pixels high, and a thin spot may cover only one of them.
        let touches = |pixels: Rect| pixels.contains(x, 2 * row) || pixels.contains(x, 2 * row + 1);
        let spot = (scene.spots.iter().rposition(|spot| spot.area.contains(point)))
            .or_else(|| scene.spots.iter().rposition(|spot| touches(stage.rigid(spot.area))))
            .filter(|_| on_stage);
        let pick = spot.filter(|spot| scene.spots[*spot].action == Action::Pick);
        match action {
            MouseAction::Down if on_stage && scene.takes_strokes && pick.is_none() => {
                let click = spot.map_or(Input::Tap(point), Input::Spot);
                self.stroke = Some(PendingStroke { from: point, click, has_moved: false });
                None
            }
            MouseAction::Down if spot.is_some() => {
                self.grabbed = pick;
                spot.map(Input::Spot)
            }
            MouseAction::Down => {
                self.steering = on_stage && scene.steering.is_some();
                self.steering.then_some(Input::Steer(Some(point)))
            }
            MouseAction::Dragged => self.steering.then_some(Input::Steer(Some(point))),
            MouseAction::Up if std::mem::take(&mut self.steering) => Some(Input::Steer(None)),
            MouseAction::Up => {
                let from = self.grabbed.take().filter(|from| spot.is_some_and(|to| to != *from))?;
                Some(Input::Drag(from, spot))
            }
            MouseAction::RightClick => spot.map(Input::SpotSecond),
        }
    }
}
