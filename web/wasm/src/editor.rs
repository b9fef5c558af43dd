//! The editor of the player's own positions: reads and previews them, for painting or arranging.

use ihroteka::engine::input::{Block, Layout};
use ihroteka::engine::notation::PositionFormat;
use ihroteka::engine::scene::{Area, Board, Medium, Rim, Scene, Stage, Surface, View};
use ihroteka::engine::settings::{Kind, Setting};
use ihroteka::{Playthrough, Position, Variant};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::arranging::Arrangement;
use crate::engine::Engine;
use crate::hud::Captioned;
use crate::json::{from_json, to_json};
use crate::painting::{Palette, bare_grid};
use crate::pasted::{Diagnostic, PastedText, Positions};

/// A larger board's cells are too small to point at.
const MAX_SIDE: usize = 48;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EditorInfo {
    solvable: bool,
    square: bool,
    /// The names of the notations of positions, each with its description.
    formats: Vec<(&'static str, String)>,
    max_side: usize,
    /// The settings that shape a deal. The others hold for any position.
    deal_keys: Vec<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PaintInfo {
    rows: Vec<Vec<String>>,
    /// What stands between the cells of a row in the text.
    separator: &'static str,
    /// Each is captioned with its letter or number.
    brushes: Vec<Captioned>,
}

/// In the picture's units.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ArrangeInfo {
    view: Area,
    pieces: Vec<Area>,
    targets: Vec<Area>,
    /// A piece can change its colour.
    recolours: bool,
}

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionPreview {
    svg: Option<String>,
    paint: Option<PaintInfo>,
    arrange: Option<ArrangeInfo>,
    /// How many positions the text has, and the shown one in the standard notation.
    count: usize,
    position: Option<String>,
    error: Option<Diagnostic>,
    notes: Vec<Diagnostic>,
    /// Why it cannot be played, though it can be solved.
    unplayable: Option<String>,
}

#[wasm_bindgen]
pub struct Editor {
    variant: Variant,
    palette: Option<Palette>,
}

#[wasm_bindgen]
impl Editor {
    #[wasm_bindgen(constructor)]
    pub fn new(engine: &Engine, game: &str, settings: &str) -> Result<Self, String> {
        let variant = engine.variant(game, settings)?;
        Ok(Self { palette: Palette::of(&variant, engine), variant })
    }

    pub fn example(&self) -> String {
        self.variant.deal(1).to_string()
    }

    pub fn info(&self, engine: &Engine) -> String {
        let described = |it: PositionFormat| (it.name(), engine.translator.say(&it.about()));
        let (settings, example) = (self.variant.entry().settings().iter(), self.example());
        to_json(&EditorInfo {
            formats: self.variant.position_formats().into_iter().map(described).collect(),
            solvable: self.variant.capabilities().solvable,
            square: self.variant.form().layout == Layout::Square,
            max_side: self.variant.form().longest_side.min(MAX_SIDE),
            deal_keys: settings
                .filter(|it| self.shapes_deal(it, &example))
                .map(|it| it.key)
                .collect(),
        })
    }

    /// The [`PositionPreview`] of a [`PastedText`].
    pub fn preview(&self, engine: &mut Engine, pasted: &str) -> Result<String, String> {
        let (pasted, variant): (PastedText, _) = (from_json(pasted)?, &self.variant);
        let Positions { all, shown, mut notes, .. } = pasted.read(variant);
        let read = all[shown].as_ref();
        let position = read.ok().map(|read| read.position.to_string());
        let played = position.as_ref().map(|text| Playthrough::from_position(variant, text, 0));
        if let Ok(read) = read {
            notes.extend(read.doubts.iter().cloned().chain(variant.doubt_goal(&read.position)));
        }
        let game = played.as_ref().and_then(|played| played.as_ref().ok());
        // A half-painted grid need not be valid, but if it is, the position must be that whole grid.
        let grid = bare_grid(&pasted.text, variant.form()).filter(|block| {
            block.width().max(block.height()) <= MAX_SIDE
                && read.ok().is_none_or(|read| read.cells == block.cells().len())
        });
        let shown = match (self.palette.as_ref().zip(grid), game) {
            (Some((palette, block)), _) => {
                let scene = game.map(|game| engine.printed_scene(game.position()));
                self.painted(palette, &block, scene, engine)
            }
            // Arranging rewrites the text, which would lose any other positions in it.
            (None, Some(game)) => self.arranged(game, all.len() == 1, engine),
            (None, None) => PositionPreview::default(),
        };
        Ok(to_json(&PositionPreview {
            count: all.len(),
            position,
            error: read.err().map(|error| Diagnostic::of(error, variant, engine)),
            notes: Diagnostic::list(&notes, variant, engine),
            unplayable: played.and_then(|played| engine.translate_error(played).err()),
            ..shown
        }))
    }

    /// The text of `position` once a piece of its [`ArrangeInfo`] is put on a target.
    pub fn arrange(
        &self,
        engine: &Engine,
        position: &str,
        piece: usize,
        target: usize,
    ) -> Option<String> {
        let position = self.variant.read(position).ok()?;
        let scene = arranged_scene(&position, engine);
        Arrangement::of(&position, &self.variant, &scene)?.moved(piece, target, &self.variant)
    }
}

impl Editor {
    fn shapes_deal(&self, setting: &Setting, example: &str) -> bool {
        let others: Vec<_> = match setting.kind {
            Kind::Number { .. } => {
                let number = self.variant.settings().number(setting.key);
                [number + 1, number.saturating_sub(1)].map(|it| it.to_string()).into()
            }
            _ => setting.values().iter().map(ToString::to_string).collect(),
        };
        let deal_with = |value: &String| {
            let mut settings = self.variant.settings().clone();
            settings.set(setting.key, value).ok()?;
            Some(self.variant.entry().configure(settings).ok()?.deal(1).to_string())
        };
        !setting.is_goal && others.iter().filter_map(deal_with).any(|deal| deal != example)
    }

    fn painted(
        &self,
        palette: &Palette,
        block: &Block,
        scene: Option<Scene>,
        engine: &mut Engine,
    ) -> PositionPreview {
        let (cells, width) = (block.cells(), block.width());
        // The game's own board also shows what no cell says, such as where the walker starts.
        let board = match scene.map(|scene| scene.stage) {
            Some(Stage::Board(own)) if (own.columns, own.cells.len()) == (width, cells.len()) => {
                Board { rim: Rim::None, rulers: false, ..own }
            }
            _ => palette.board(&cells, width),
        };
        let brush = |caption: String| Captioned {
            svg: engine.stage_svg(&palette.board(std::slice::from_ref(&caption), 1).into()),
            caption,
        };
        let paint = PaintInfo {
            rows: cells.chunks(width).map(<[_]>::to_vec).collect(),
            separator: palette.separator(),
            brushes: palette.brushes(&self.variant, width).into_iter().map(brush).collect(),
        };
        let svg = Some(engine.stage_svg(&board.into()));
        PositionPreview { svg, paint: Some(paint), ..PositionPreview::default() }
    }

    fn arranged(
        &self,
        game: &Playthrough,
        may_change: bool,
        engine: &mut Engine,
    ) -> PositionPreview {
        let scene = &arranged_scene(game.position(), engine);
        let picture = engine.painter.stage(&scene.stage);
        let scale = picture.scale;
        let in_picture = |areas: &[Area]| areas.iter().map(|area| area.scaled(scale)).collect();
        let arrangement =
            (may_change && self.palette.is_none() && self.variant.capabilities().puzzle())
                .then(|| Arrangement::of(game.position(), &self.variant, scene));
        let arrange = arrangement.flatten().map(|it| ArrangeInfo {
            view: picture.view,
            pieces: in_picture(&it.pieces),
            targets: in_picture(&it.targets()),
            recolours: (0..2).any(|piece| it.recoloured(piece, &self.variant).is_some()),
        });
        let svg = Some(engine.stage_svg(&scene.stage));
        PositionPreview { svg, arrange, ..PositionPreview::default() }
    }
}

/// The position as it is played, on half a phone's screen.
fn arranged_scene(position: &Position, engine: &Engine) -> Scene {
    let surface = Surface { medium: Medium::Vector, width: 360, height: 300, touch: true };
    position.scene(&View { surface, read_only: true, ..View::still(&engine.translator) })
}
