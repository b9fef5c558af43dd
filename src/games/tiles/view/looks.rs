//! The tiles' pictures and sounds, and the legend.

use crate::engine::view_prelude::*;
use crate::games::tiles::floor::{BLUE, GREEN, ORANGE, PINK, PURPLE, RED, Smell, YELLOW};

static GRASS: Sprite =
    Sprite {
        name: "tiles-grass", svg: include_str!("../art/grass.svg"), pixels: &[], glyph: "„"
    };

static BRICKS: Sprite = Sprite {
    name: "tiles-bricks",
    svg: include_str!("../art/bricks.svg"),
    pixels: &[&["k...k", ".k.k.", "..k..", ".k.k.", "k...k"]],
    glyph: "╳╳",
};

static BOLT: Sprite = Sprite {
    name: "tiles-bolt",
    svg: include_str!("../art/bolt.svg"),
    pixels: &[&["...k.", "..k..", ".kkk.", "..k..", ".k..."]],
    glyph: "!!",
};

static FRUIT: Sprite = Sprite {
    name: "tiles-orange",
    svg: include_str!("../art/orange.svg"),
    pixels: &[&[".www.", "w...w", "w.w.w", "w...w", ".www."]],
    glyph: "()",
};

static SOAP: Sprite = Sprite {
    name: "tiles-soap",
    svg: include_str!("../art/soap.svg"),
    pixels: &[&["....w", "..yy.", ".yyy.", ".yy..", "w...."]],
    glyph: "«»",
};

static WAVES: Sprite = Sprite {
    name: "tiles-waves",
    svg: include_str!("../art/waves.svg"),
    pixels: &[&[".w.w.", "w.w.w", ".....", ".w.w.", "w.w.w"]],
    glyph: "≈≈",
};

static LIVE_WAVES: Sprite = Sprite {
    name: "tiles-live-waves",
    svg: include_str!("../art/live-waves.svg"),
    pixels: &[&["...y.", "..y..", "wyyyw", "..y..", ".y..."]],
    glyph: "≈!",
};

static PIRANHA: Sprite = Sprite {
    name: "tiles-piranha",
    svg: include_str!("../art/piranha.svg"),
    pixels: &[],
    glyph: "><",
};

pub static FINISH: Sprite = Sprite {
    name: "tiles-finish",
    svg: include_str!("../art/finish.svg"),
    pixels: &[],
    glyph: "▚",
};

/// What the walker carries while smelling of oranges, and of lemons.
pub static SCENTS: [Sprite; 2] = [
    Sprite {
        name: "tiles-whole-orange",
        svg: include_str!("../art/whole-orange.svg"),
        pixels: &[],
        glyph: "o",
    },
    Sprite { name: "tiles-lemon", svg: include_str!("../art/lemon.svg"), pixels: &[], glyph: "l" },
];

pub static SLIDE: Sound = Sound {
    name: "tiles-slide",
    notes: &[
        Note::new(Wave::Sine, 330.0, 0.22, 0.7).sliding_to(990.0),
        Note::new(Wave::Sine, 1320.0, 0.04, 0.4).after(0.2),
    ],
};

pub static SPLASH: Sound = Sound {
    name: "tiles-splash",
    notes: &[
        Note::new(Wave::Noise, 2400.0, 0.16, 0.3).sliding_to(900.0),
        Note::new(Wave::Sine, 280.0, 0.08, 0.6).sliding_to(620.0),
    ],
};

pub static SQUISH: Sound = Sound {
    name: "tiles-squish",
    notes: &[
        Note::new(Wave::Triangle, 620.0, 0.07, 0.7).sliding_to(240.0),
        Note::new(Wave::Triangle, 300.0, 0.08, 0.5).sliding_to(520.0).after(0.06),
    ],
};

pub fn piranhas() -> Look {
    Look::new(Shape::Cell, Ink::Blue).with_sprite(&PIRANHA)
}

pub fn look(tile: u8, is_live: bool) -> Look {
    let (ink, sprite) = match tile {
        GREEN => (Ink::Green, Some(&GRASS)),
        RED => (Ink::Red, Some(&BRICKS)),
        YELLOW => (Ink::Yellow, Some(&BOLT)),
        ORANGE => (Ink::Orange, Some(&FRUIT)),
        PURPLE => (Ink::Purple, Some(&SOAP)),
        BLUE => (Ink::Blue, Some(if is_live { &LIVE_WAVES } else { &WAVES })),
        _ => (Ink::Pink, None),
    };
    Look { sprite, ..Look::new(Shape::Cell, ink) }
}

pub fn smell_ink(smell: Smell) -> Ink {
    [Ink::White, Ink::Orange, Ink::Yellow][smell as usize]
}

/// A phone's names only the tiles whose pictures do not speak for themselves.
pub fn legend(view: &View) -> Vec<(Look, String)> {
    let is_drawn = view.surface.shape().is_some() && !view.on_paper;
    let is_brief = is_drawn && view.surface.touch;
    let tiles: &[u8] = match (is_drawn, is_brief) {
        (_, true) => &[YELLOW, ORANGE, PURPLE, BLUE],
        (true, _) => &[RED, YELLOW, ORANGE, PURPLE, BLUE],
        _ => &[PINK, GREEN, RED, YELLOW, ORANGE, PURPLE, BLUE],
    };
    let meaning = |tile: String| say!(view, "tiles-legend", tile = tile);
    let entries = tiles.iter().map(|&tile| match tile {
        BLUE if is_drawn => (piranhas(), meaning("B".into())),
        PURPLE if is_brief => (look(tile, false), meaning("soap".into())),
        _ => (look(tile, false), meaning(char::from(tile).into())),
    });
    entries.chain((!is_brief).then(|| (look(BLUE, true), meaning("live".into())))).collect()
}
