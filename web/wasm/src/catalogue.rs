//! What the pages say about each game.

use ihroteka::engine::entry::Group;
use ihroteka::engine::scene::View;
use ihroteka::engine::settings::{Kind, MAX_INLINE_TEXT, MAX_TEXT, Setting};
use ihroteka::{Entry, Translator};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::studio::Studio;
use crate::to_json;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Shelf {
    id: &'static str,
    name: String,
    games: Vec<GameInfo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameInfo {
    id: &'static str,
    number: u8,
    name: String,
    about: String,
    goal: String,
    rules: String,
    controls: String,
    touch: String,
    notation: String,
    settings: Vec<SettingInfo>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SettingInfo {
    key: &'static str,
    name: String,
    usual: String,
    /// It chooses the goal, which a file does not say.
    goal: bool,
    range: Range,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Range {
    Number {
        least: u32,
        most: u32,
    },
    /// Values and their names.
    Choice {
        values: Vec<(&'static str, String)>,
        /// It also takes a value of the user's own.
        own: bool,
    },
    Text {
        bytes: usize,
        /// The most bytes that a link carries.
        linked: usize,
    },
}

impl GameInfo {
    fn of(entry: &'static Entry, words: &Translator) -> Self {
        let setting = |setting: &Setting| {
            let named = |value: &&'static str| (*value, entry.value_name(value, words));
            SettingInfo {
                key: setting.key,
                name: entry.setting_name(setting.key, words),
                usual: setting.default_value(words.language()),
                goal: setting.is_goal,
                range: match setting.kind {
                    Kind::Number { least, most_in_play: most, .. } => Range::Number { least, most },
                    Kind::Text => Range::Text { bytes: MAX_TEXT, linked: MAX_INLINE_TEXT },
                    _ => Range::Choice {
                        values: setting.values().iter().map(named).collect(),
                        own: setting.takes_own_value,
                    },
                },
            }
        };
        Self {
            id: entry.id(),
            number: entry.number(),
            name: words.say(&entry.name()),
            about: words.say(&entry.about()),
            goal: words.say(&entry.goal()),
            rules: words.say(&entry.rules()),
            controls: words.say(&entry.controls()),
            touch: entry.touch_controls(words),
            notation: words.say(&entry.notation()),
            settings: entry.settings().iter().map(setting).collect(),
        }
    }
}

#[wasm_bindgen]
impl Studio {
    /// Every [`Shelf`] that has a game.
    pub fn shelves(&self) -> String {
        let filled = |group: Group| {
            let entries = ihroteka::games().filter(|entry| entry.group() == group);
            let games: Vec<_> = entries.map(|it| GameInfo::of(it, &self.translator)).collect();
            let name = self.translator.say(&group.name());
            (!games.is_empty()).then(|| Shelf { id: group.id(), name, games })
        };
        to_json(&Group::ALL.into_iter().filter_map(filled).collect::<Vec<_>>())
    }

    /// The id of the game with this name or number.
    pub fn find(&self, name: &str) -> Result<String, String> {
        self.worded(ihroteka::find(name)).map(|entry| entry.id().to_owned())
    }

    /// How a game reads the text of one setting.
    #[wasm_bindgen(js_name = notesOn)]
    pub fn notes_on(&self, game: &str, key: &str, text: &str) -> Result<Vec<String>, String> {
        let variant =
            self.worded(ihroteka::find(game).and_then(|it| it.variant(&[(key, text)])))?;
        let notes = variant.notes_on_settings().iter();
        Ok(notes.map(|note| self.translator.say(&note.message())).collect())
    }

    /// The gallery's picture of a game.
    pub fn poster(&mut self, game: &str) -> Result<String, String> {
        let shown = ihroteka::find(game).and_then(|it| it.preview(self.translator.language()));
        let scene = self.worded(shown)?.scene(&View::still(&self.translator));
        Ok(self.still(&scene.stage))
    }
}
