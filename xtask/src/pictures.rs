//! `cargo xtask pictures`: the README's pictures, taken from the real program and site.

use std::fmt::Write;
use std::time::Duration;

use anyhow::Result;
use vt100::{Cell, Color, Parser, Screen};
use xshell::Shell;

use crate::pty::Run;
use crate::web;

const WINDOW: (u16, u16) = (80, 24);
/// A character's width in the picture; its height is twice that.
const UNIT: usize = 8;
const MARGIN: usize = 16;
const PAGE: &str = "#16181d";
const TEXT: &str = "#e6e6e6";

/// The arguments of each window, and the keys that are then pressed.
const SCREENS: [(&str, &str); 2] = [("play fifteen --seed 7", "h"), ("play tiles --seed 3", "h")];

pub fn run(shell: &Shell) -> Result<()> {
    let program = crate::release::build(shell)?;
    let (width, height) = (UNIT * usize::from(WINDOW.0), 2 * UNIT * usize::from(WINDOW.1));
    for language in ["en", "uk"] {
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {height}" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13" text-anchor="middle">"#,
            SCREENS.len() * (width + MARGIN) - MARGIN
        );
        for (index, (arguments, keys)) in SCREENS.into_iter().enumerate() {
            let home = shell.create_temp_dir()?;
            let mut run = Run::start(
                &program,
                &format!("--lang {language} {arguments}"),
                home.path(),
                WINDOW,
            )?;
            let mut terminal = Parser::new(WINDOW.1, WINDOW.0, 0);
            terminal.process(&run.settle(Duration::from_secs(1)));
            run.press(keys)?;
            terminal.process(&run.settle(Duration::from_secs(2)));
            let left = index * (width + MARGIN);
            writeln!(
                svg,
                r#"<g transform="translate({left})"><rect width="{width}" height="{height}" fill="{PAGE}"/>"#
            )?;
            draw(terminal.screen(), &mut svg)?;
            svg.push_str("</g>");
        }
        shell.write_file(format!("docs/pictures/terminal-{language}.svg"), svg + "</svg>\n")?;
    }
    web::npm(shell, "pictures")
}

/// A cell's foreground and background.
fn colours(cell: &Cell) -> (String, String) {
    let name = |colour, otherwise: &str| match colour {
        Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => otherwise.to_owned(),
    };
    let (ink, ground) = (name(cell.fgcolor(), TEXT), name(cell.bgcolor(), PAGE));
    if cell.inverse() { (ground, ink) } else { (ink, ground) }
}

fn draw(screen: &Screen, svg: &mut String) -> Result<()> {
    let (mut pixels, mut letters) = (String::new(), String::new());
    for row in 0..WINDOW.1 {
        let top = 2 * UNIT * usize::from(row);
        let cells: Vec<&Cell> =
            (0..WINDOW.0).filter_map(|column| screen.cell(row, column)).collect();
        for (half, y) in [("▀", top), ("▄", top + UNIT)] {
            let fill = |cell: &&Cell| {
                if cell.contents() == half { colours(cell).0 } else { colours(cell).1 }
            };
            let (fills, mut x): (Vec<_>, _) = (cells.iter().map(fill).collect(), 0);
            for run in fills.chunk_by(String::eq) {
                let width = UNIT * run.len();
                if run[0] != PAGE {
                    write!(pixels, r#"<path d="M{x} {y}h{width}v{UNIT}H{x}" fill="{}"/>"#, run[0])?;
                }
                x += width;
            }
        }
        for (column, cell) in cells.iter().enumerate().filter(|it| !" ▀▄".contains(it.1.contents()))
        {
            let (x, y) = (UNIT * column + UNIT / 2, top + 3 * UNIT / 2);
            let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
            let letter = cell.contents().replace('&', "&amp;").replace('<', "&lt;");
            write!(
                letters,
                r#"<text x="{x}" y="{y}" fill="{}"{weight}>{letter}</text>"#,
                colours(cell).0
            )?;
        }
    }
    Ok(writeln!(svg, "<g shape-rendering=\"crispEdges\">{pixels}</g>\n{letters}")?)
}
