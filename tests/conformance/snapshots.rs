//! Each game's picture, and the sounds, sparks and remarks of its play, as `insta` snapshots.

use std::collections::BTreeMap;
use std::sync::Arc;

use ihroteka::engine::control::{Controller, Input};
use ihroteka::engine::picture::Painter;
use ihroteka::engine::rng::Rng;
use ihroteka::engine::scene::{Point, Theme, View};
use ihroteka::{Effort, Language};

use crate::{TRANSLATORS, classic, games, random_line, start};

#[test]
fn pictures() {
    for entry in games() {
        let position = entry.preview(Language::English).unwrap();
        let mut painter = Painter::new(Theme::Light);
        let picture = painter.stage(&position.scene(&View::still(&TRANSLATORS[0])).stage);
        let svg = painter.standalone(&picture, 480.0, entry.id());
        let elements: Vec<_> = svg.split_inclusive('>').map(str::trim).collect();
        insta::assert_snapshot!(format!("{}-svg", entry.id()), elements.join("\n"));
    }
}

/// Lists the first effects of each kind in a game played at random.
#[test]
fn effects() {
    for entry in games() {
        let translator = &TRANSLATORS[0];
        let mut controller = Controller::new(start(&classic(entry), 5), Arc::clone(translator), 5);
        let (mut rng, mut first_of_kind) = (Rng::new(5), BTreeMap::new());
        for _ in 0..if entry.variant(&[]).unwrap().capabilities().real_time() { 400 } else { 30 } {
            let Some(line) = random_line(controller.playthrough(), &mut rng) else { break };
            if line.starts_with(":tick") {
                controller.input(Input::Steer(Some(Point::default())));
                controller.input(Input::Steer(None));
                controller.tick(15);
            } else {
                controller.input(Input::Move(line));
            }
            let effects = controller.take_effects();
            if controller.playthrough().is_computers_turn() {
                let mut game = controller.playthrough().duplicate();
                game.reply(&Effort::quick()).unwrap();
                controller.switch_to(game);
            }
            for cue in effects.cues {
                first_of_kind.entry(format!("{cue:?}")).or_insert_with(String::new);
            }
            for burst in effects.bursts {
                let details = || format!("{:?} {:?}", burst.label, burst.area);
                first_of_kind.entry(format!("burst {:?}", burst.ink)).or_insert_with(details);
            }
            for remark in effects.remarks {
                first_of_kind.entry(remark.id().into()).or_insert_with(|| translator.say(&remark));
            }
        }
        let lines: Vec<_> = first_of_kind.iter().map(|(kind, it)| format!("{kind} {it}")).collect();
        let lines: Vec<_> = lines.iter().map(|line| line.trim_end()).collect();
        insta::assert_snapshot!(format!("{}-effects", entry.id()), lines.join("\n"));
    }
}
