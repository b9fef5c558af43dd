use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::Entry;
use ihroteka::Language;
use ihroteka::engine::text::Texts;

use crate::{TRANSLATORS, assert_worded, games, unlisted};

fn ids(texts: &Texts, language: Language) -> Vec<&'static str> {
    let resource = fluent_syntax::parser::parse(texts.source(language))
        .unwrap_or_else(|(_, faults)| panic!("{} in {language:?}: {faults:?}", texts.prefix));
    let id = |entry| {
        if let Entry::<&str>::Message(message) = entry { Some(message.id.name) } else { None }
    };
    resource.body.into_iter().filter_map(id).collect()
}

#[test]
fn both_languages_have_every_message_once() {
    let mut owners = BTreeMap::new();
    for texts in ihroteka::all_texts().chain(unlisted().map(ihroteka::Entry::texts)) {
        let (english, ukrainian) = (ids(texts, Language::English), ids(texts, Language::Ukrainian));
        let [en, uk] = [&english, &ukrainian].map(|ids| ids.iter().collect::<BTreeSet<_>>());
        assert_eq!(en.symmetric_difference(&uk).collect::<Vec<_>>(), Vec::<&&&str>::new());
        assert_eq!(english.len(), ukrainian.len(), "{}", texts.prefix);
        for id in english {
            assert_eq!(owners.insert(id, texts.prefix), None, "{id} is defined twice");
        }
    }
}

#[test]
fn every_game_and_setting_is_described() {
    for entry in games() {
        for message in [
            entry.name(),
            entry.about(),
            entry.goal(),
            entry.rules(),
            entry.controls(),
            entry.notation(),
        ] {
            assert_worded(&message);
        }
        for translator in TRANSLATORS.iter() {
            assert!(
                translator.say(&entry.name()).chars().count() <= 26,
                "{entry:?}: the name is too long"
            );
            assert!(
                translator.say(&entry.about()).chars().count() <= 76,
                "{entry:?}: about is too long"
            );
        }
        let ukrainian = &TRANSLATORS[1];
        for setting in entry.settings() {
            assert_ne!(entry.setting_name(setting.key, ukrainian), setting.key, "{entry:?}");
            for value in setting
                .values()
                .iter()
                .filter(|value| !value.starts_with(|first: char| first.is_ascii_digit()))
            {
                assert_ne!(entry.value_name(value, ukrainian), *value, "{entry:?}");
            }
        }
    }
}
