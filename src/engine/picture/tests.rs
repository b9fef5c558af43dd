use std::collections::BTreeSet;

use super::*;
use crate::engine::scene::{Area, Board, Emphasis, Ink, Piece, Sprite, View};
use crate::{Language, Translator};

static FLAG: Sprite = Sprite {
    name: "test-flag",
    svg: r#"<svg viewBox="0 0 10 20">
        <path fill="var(--own)" stroke="var(--red)"/><path fill="var(--own-dark)"/>
    </svg>"#,
    pixels: &[],
    glyph: "F",
};

fn file_of(board: &Board) -> String {
    let mut painter = Painter::new(Theme::Light);
    let picture = painter.board(board);
    painter.standalone(&picture, 400.0, "a <title> & more")
}

fn between<'a>(text: &'a str, start: &'a str, end: char) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| rest.split(end).next())
}

#[test]
fn text_stays_text() {
    let svg = file_of(&Board::new(1, 1, |_| Look::text("<script>\"&\u{1}", Ink::Text)));
    assert!(svg.contains(">&lt;script&gt;&quot;&amp;\u{fffd}</text>"), "{svg}");
    assert!(svg.contains("<title>a &lt;title&gt; &amp; more</title>"), "{svg}");
}

#[test]
fn a_sprite_is_defined_once_for_each_ink() {
    let svg =
        file_of(&Board::new(4, 1, |cell| Look::sprite(&FLAG, [Ink::Blue, Ink::Green][cell % 2])));
    assert_eq!((svg.matches("<use").count(), svg.matches(r#"id="test-flag"#).count()), (4, 2));
    assert!(svg.contains(r##"<path fill="#2f6fde" stroke="#e5484d"/>"##), "{svg}");
}

#[test]
fn flat_cells_join_into_runs() {
    let board = Board::new(3, 2, |cell| Look::new(Shape::Flat, [Ink::Blue, Ink::Red][cell / 4]));
    let picture = Painter::new(Theme::Dark).board(&board);
    let paths: Vec<_> = between(&picture.floor, r#" d=""#, '"').collect();
    assert_eq!(paths, ["M0 0h3v1h-3zM0 1h1v1h-1z", "M1 1h2v1h-2z"]);
    assert_eq!(picture.cells, []);
}

#[test]
fn every_emphasis_differs_by_more_than_colour() {
    use Emphasis::{Bad, Dim, Ghost, Good, None, Strong};
    let mut painter = Painter::new(Theme::Light);
    for shape in [Shape::Bare, Shape::Flat, Shape::Cell, Shape::Tile, Shape::Ball, Shape::Bar] {
        let drawings = [None, Dim, Ghost, Strong, Good, Bad].map(|emphasis| {
            let look = Look::new(shape, Ink::Blue).labelled(1).emphasised(emphasis);
            let svg = painter.look(&look).pieces.remove(0).svg;
            let colours: Vec<_> =
                between(&svg, r##"="#"##, '"').filter(|it| it.len() == 6).collect();
            colours.iter().fold(svg.clone(), |svg, colour| svg.replace(&format!("#{colour}"), ""))
        });
        assert_eq!(drawings.iter().collect::<BTreeSet<_>>().len(), 6, "{shape:?}");
    }
}

#[test]
fn a_long_label_is_set_smaller() {
    let size = |label: &str| -> f32 {
        let look = Look::new(Shape::Tile, Ink::Sand).labelled(label);
        let svg = Painter::new(Theme::Light).look(&look).pieces.remove(0).svg;
        between(&svg, r#"font-size=""#, '"').next().unwrap().parse().unwrap()
    };
    assert!((size("7") - size("15")).abs() < 0.01);
    assert!(size("100000") * 6.0 * 0.6 < CELL);
}

#[test]
fn every_game_refers_only_to_what_its_file_defines() {
    let translator = Translator::new(Language::English);
    for entry in crate::games() {
        let scene = entry.preview(Language::English).unwrap().scene(&View::still(&translator));
        let mut painter = Painter::new(Theme::Dark);
        let picture = painter.stage(&scene.stage);
        let svg = painter.standalone(&picture, 400.0, "");
        let defined: BTreeSet<_> = between(&svg, r#" id=""#, '"').collect();
        for id in between(&svg, "url(#", ')').chain(between(&svg, r##"href="#"##, '"')) {
            assert!(defined.contains(id), "{entry:?}: {id}");
        }
        assert!(!svg.contains('{'), "{entry:?}");
    }
}

#[test]
fn a_group_is_one_piece_that_is_turned_and_scaled_whole() {
    let part = |x| Piece::part(Area::new(x, 0.0, 1.0, 1.0), Look::sprite(&FLAG, Ink::Red));
    let group = Piece::group(7, Area::new(0.0, 0.0, 2.0, 1.0), vec![part(0.0), part(1.0)]);
    let mut board = Board::new(2, 1, |_| Look::default());
    board.pieces.push(group.rotated(90.0).scaled(0.5));
    let picture = Painter::new(Theme::Light).board(&board);
    let [node] = &picture.pieces[..] else { panic!("{:?}", picture.pieces) };
    let transforms: Vec<_> = between(&node.svg, r#"<g transform=""#, '"').collect();
    let half = node.area.height / 2.0;
    let [left, right] = [-half, half].map(|x| format!("translate({x} 0)"));
    assert_eq!(transforms, ["rotate(90) scale(0.5)", &left, &right]);
}
