//! The easier game that is offered to a beginner, and the harder one offered after a win.

use super::settings::{Kind, SettingValue};
use super::variant::Variant;

#[doc(hidden)]
impl Variant {
    /// The beginner's game, unless this is that already. A number is only ever lowered.
    pub fn easier(&self) -> Option<Self> {
        let is_wanted = |step: &&SettingValue| {
            !matches!(step.setting.kind, Kind::Number { .. }) || step.rank < self.rank_of(step)
        };
        let easier = self.changed(self.entry.beginner.iter().filter(is_wanted))?;
        (easier.settings != self.settings).then_some(easier)
    }

    /// The first step of the ladder that this game has not reached: its key, and the game with it.
    pub fn harder(&self) -> Option<(&'static str, Self)> {
        let mut ahead = self.entry.ladder.iter().filter(|step| step.rank > self.rank_of(step));
        ahead.find_map(|step| Some((step.setting.key, self.changed([step])?)))
    }

    fn rank_of(&self, step: &SettingValue) -> u32 {
        let (key, values) = (step.setting.key, step.setting.values());
        let place = values.iter().position(|value| *value == self.settings.word(key));
        place.map_or_else(|| self.settings.number(key), |place| place as u32)
    }

    fn changed<'a>(&self, steps: impl IntoIterator<Item = &'a SettingValue>) -> Option<Self> {
        let mut settings = self.settings.clone();
        // A goal of the player's own fixes the board, so no other size can be offered.
        let mut open = self.entry.settings().iter().filter(|setting| setting.takes_own_value);
        if open.any(|setting| setting.is_own_text(settings.word(setting.key))) {
            return None;
        }
        for step in steps {
            settings.set(step.setting.key, &step.text()).ok()?;
        }
        self.entry.configure(settings).ok()
    }
}
