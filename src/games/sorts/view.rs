use super::rules::{Event, Row, Sort};
use crate::engine::view_prelude::*;
use crate::games::balls::keys_of;

/// A longer row goes on in the next line, so that the balls stay large enough to tap.
const MAX_LINE: usize = 10;
const MAX_NARROW_LINE: usize = 7;
/// A picture of a row too long to play shows only its start.
const MAX_DRAWN: usize = 400;

impl Presenter for Sort {
    fn scene(&self, row: &Row, view: &View) -> Scene {
        let drawn = row.balls.len().min(MAX_DRAWN);
        let longest = if view.surface.is_narrow() { MAX_NARROW_LINE } else { MAX_LINE };
        let lines = drawn.div_ceil(longest.max(drawn.isqrt() * 3 / 2));
        let columns = drawn.div_ceil(lines);
        // Under each line of holes runs a stripe of numbers, in the colours that belong there.
        let mut board = Board::new(columns, 2 * lines, |cell| {
            let (line, column) = (cell / columns, cell % columns);
            match line / 2 * columns + column {
                place if place >= drawn => Look::default(),
                _ if line % 2 == 0 => Look::new(Shape::Hole, Ink::Brown),
                place => Look::new(Shape::Flat, row.goal[place].ink()).labelled(place + 1),
            }
        });
        board.rim = Rim::Wood;
        let area_of = |place| Area::cell(place + place / columns * columns, columns);
        let mut spots = Vec::new();
        for (place, ball) in row.balls[..drawn].iter().enumerate() {
            let area = area_of(place);
            board.pieces.push(Piece::new(ball.id, area, ball.colour.look()).moving(Motion::Hop));
            let (number, colour, goal) = (place + 1, ball.colour.name(), row.goal[place].name());
            let colour = msg!("sorts-colour", colour = colour);
            let goal = msg!("sorts-colour", colour = goal);
            let label = say!(view, "sorts-spot", place = number, colour = colour, goal = goal);
            let spot = Spot::new(area, number, Action::Pick).keyed(keys_of(number, drawn));
            let targets = (0..drawn).filter(|other| *other != place).map(area_of).collect();
            spots.push(spot.labelled(label).dragging(ball.id, targets));
        }

        let mut scene = Scene::new(board);
        scene.spots = spots;
        scene.caption = match row.misplaced {
            _ if drawn < row.balls.len() => {
                say!(view, "sorts-cut-short", drawn = drawn, balls = row.balls.len())
            }
            0 => say!(view, "sorts-done"),
            _ => say!(view, "sorts-prompt"),
        };
        let home = row.balls.len() - row.misplaced;
        scene.counters.push(
            Counter::new(say!(view, "sorts-home"), format!("{home}/{}", row.balls.len()))
                .with_gauge(home as f32 / row.balls.len() as f32, Ink::Green),
        );
        scene
    }

    fn present(&self, event: Event, row: &Row, effects: &mut Effects) {
        let Event::Swapped { swap, both_placed } = event;
        effects.cue(if both_placed { Cue::Good } else { Cue::Hop });
        effects.remark(msg!("sorts-remark", one = swap.0, other = swap.1, left = row.misplaced));
    }
}
