use std::collections::HashSet;

use ihroteka::engine::scene::{
    Area, Board, Dot, Emphasis, Field, Ink, Line, Look, Piece, Point, Rim, Shape, Sprite, Stage,
};
use ratatui::buffer::Buffer;

use super::{Canvas, Depth, Fit, Mark, Palette};

static ARROW: Sprite = Sprite {
    name: "test-arrow",
    svg: "",
    pixels: &[&["#.", "##", "#."], &["##...", "####.", "#####", "####.", "##..."]],
    glyph: ">",
};

const SHAPES: [Shape; 7] =
    [Shape::Bare, Shape::Flat, Shape::Cell, Shape::Tile, Shape::Ball, Shape::Hole, Shape::Bar];
const EMPHASES: [Emphasis; 6] = [
    Emphasis::None,
    Emphasis::Dim,
    Emphasis::Ghost,
    Emphasis::Strong,
    Emphasis::Good,
    Emphasis::Bad,
];

fn drawn(stage: &Stage, size: (u16, u16), depth: Depth, mark: Option<Mark>) -> Buffer {
    let mut canvas = Canvas::new(size.0, size.1, Palette::new(depth, None, None));
    let focus = if let Stage::Board(board) = stage { board.focus } else { None };
    let placement = Fit::of(stage, size.0.into(), size.1.into()).place(canvas.bounds(), focus);
    canvas.stage(stage, &placement);
    if let Some(mark) = mark {
        canvas.stage_mark(stage, &placement, Area::new(1.0, 1.0, 1.0, 1.0), mark);
    }
    canvas.to_buffer()
}

fn text(buffer: &Buffer) -> String {
    buffer.content.iter().map(ratatui::buffer::Cell::symbol).collect()
}

#[test]
fn every_look_draws_in_any_room() {
    let look = |index: usize| {
        let look = Look::new(SHAPES[index % 7], Ink::Red).emphasised(EMPHASES[index / 7 % 6]);
        [look.clone(), look.clone().labelled("12"), look.with_sprite(&ARROW)][index / 42].clone()
    };
    let board = Board { rulers: true, rim: Rim::Wood, ..Board::new(14, 9, look) };
    let mut field = Field::new(30.0, 20.0, Some(Ink::Sky));
    let area = |at: f32| Area::new(at % 40.0 - 5.0, at % 27.0 - 3.0, at % 9.0, at % 7.0);
    field.pieces.extend((0..126).map(|index| Piece::new(0, area(index as f32), look(index))));
    field.lines.push(
        Line::new(vec![Point::new(-1e9, 0.0), Point::new(1e9, 9.0)], Ink::Text, 0.2).dashed(),
    );
    field.dots.push(Dot { at: Point::new(30.0, 20.0), radius: 2.0, ink: Ink::White });
    let empty = [Board::new(0, 0, look).into(), Field::new(0.0, 0.0, None).into()];
    for stage in [board.into(), field.into()].into_iter().chain(empty) {
        for size in (0..12).map(|step| (step * step, step * 5)) {
            for depth in [Depth::Mono, Depth::Sixteen, Depth::True] {
                assert_eq!(drawn(&stage, size, depth, Some(Mark::Hinted)).area.width, size.0);
            }
        }
    }
}

#[test]
fn marks_and_conflicts_show_without_colour_at_any_size() {
    let board = |emphasis| -> Stage {
        let look = Look::new(Shape::Cell, Ink::Surface).labelled(7).emphasised(emphasis);
        Board::new(3, 3, |_| look.clone()).into()
    };
    for side in 1..10 {
        let size = (6 * side + 6, 3 * side + 2);
        let marks = [None, Some(Mark::Cursor), Some(Mark::Picked), Some(Mark::Hinted)];
        let mut all: HashSet<_> =
            marks.map(|mark| drawn(&board(Emphasis::None), size, Depth::Mono, mark)).into();
        all.extend(
            [Emphasis::Bad, Emphasis::Good].map(|it| drawn(&board(it), size, Depth::Mono, None)),
        );
        assert_eq!(all.len(), 6, "at {size:?}");
    }
}

#[test]
fn a_large_board_scrolls_to_its_focus() {
    let mut board = Board::new(90, 90, |cell| {
        Look::text(if cell == 90 * 70 + 60 { '@' } else { '.' }, Ink::Text)
    });
    assert!(!text(&drawn(&board.clone().into(), (54, 17), Depth::True, None)).contains('@'));
    board.focus = Some(Point::new(60.5, 70.5));
    assert!(text(&drawn(&board.into(), (54, 17), Depth::True, None)).contains('@'));
}

#[test]
fn a_label_turns_into_pixels_when_it_has_room() {
    let stage = Board::new(2, 2, |_| Look::new(Shape::Tile, Ink::Blue).labelled(15)).into();
    assert!(text(&drawn(&stage, (12, 6), Depth::True, None)).contains("15"));
    assert!(!text(&drawn(&stage, (40, 20), Depth::True, None)).contains("15"));
}

#[test]
fn a_sprite_falls_back_to_its_glyph() {
    let mut field = Field::new(10.0, 10.0, None);
    field.pieces.push(Piece::new(0, Area::new(2.0, 2.0, 2.0, 2.0), Look::sprite(&ARROW, Ink::Red)));
    let stage = field.into();
    assert!(text(&drawn(&stage, (10, 5), Depth::True, None)).contains('>'));
    assert!(text(&drawn(&stage, (30, 15), Depth::True, None)).contains('▀'));
}

/// A field of 10×10 pixels without colour, as lines of text.
fn mono_rows(field: Field) -> Vec<String> {
    let all: Vec<_> = text(&drawn(&field.into(), (10, 5), Depth::Mono, None)).chars().collect();
    all.chunks(10).map(String::from_iter).collect()
}

#[test]
fn without_colour_a_disc_of_sky_is_an_opening() {
    let mut field = Field::new(10.0, 10.0, None);
    let at = Point::new(5.0, 5.0);
    field.dots =
        vec![Dot { at, radius: 5.0, ink: Ink::Brown }, Dot { at, radius: 4.0, ink: Ink::Sky }];
    assert_eq!(mono_rows(field)[2], "█        █");
}

#[test]
fn without_colour_a_drawing_is_dark_on_lit_ground_and_not_on_a_line() {
    let over = |ground| {
        let mut field = Field::new(10.0, 10.0, None);
        field.pieces = vec![
            Piece::new(0, ground, Look::new(Shape::Flat, Ink::White)),
            Piece::new(1, Area::new(0.0, 0.0, 10.0, 10.0), Look::sprite(&ARROW, Ink::Red)),
        ];
        mono_rows(field).swap_remove(1)
    };
    assert_eq!(over(Area::new(5.0, 0.0, 1.0, 10.0)), "████████  ");
    assert_eq!(over(Area::new(0.0, 0.0, 10.0, 10.0)), "        ██");
}
