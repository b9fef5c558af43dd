use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::scene::View;
use ihroteka::{Effort, Playthrough, Translator, Variant};
use proptest::proptest;
use proptest::sample::Index;

use crate::english;
use crate::testing::cases;

#[test]
fn every_game_replays_to_the_same_scenes_however_it_is_sought() {
    let translator = english();
    for entry in ihroteka::games() {
        let variant = entry.variant(&[]).unwrap();
        proptest!(cases(1), |(choices: [Index; 4])| check_replay(&variant, &choices, &translator));
    }
}

fn check_replay(variant: &Variant, choices: &[Index], translator: &Translator) {
    let (mut game, entry) = (Playthrough::new(variant, 4).unwrap(), variant.entry());
    let scene = |game: &Playthrough| {
        let seat = Some(game.attempt().seat());
        game.position().scene(&View { seat, read_only: true, ..View::still(translator) }).stage
    };
    let mut after_moves = vec![(0, scene(&game))];
    for choice in choices {
        game.tick(25).unwrap();
        let legal = game.position().legal_moves();
        if !legal.is_empty() {
            game.play(choice.get::<String>(&legal)).unwrap();
            game.reply(&Effort::quick()).unwrap();
            after_moves.push((game.attempt().steps().len() as u32, scene(&game)));
        }
    }
    game.tick(25).unwrap();

    let mut replay = Replay::new(&game);
    replay.input(ReplayInput::Faster);
    while replay.place().playing {
        replay.tick(7);
    }
    assert_eq!(replay.frame(translator, None).scene.stage, scene(&game), "{entry:?}");
    for (made, stage) in after_moves.iter().rev() {
        replay.input(ReplayInput::Move(*made + 1));
        if replay.place().made > *made {
            replay.input(ReplayInput::Back);
        }
        assert_eq!(&replay.frame(translator, None).scene.stage, stage, "{entry:?} after {made}");
    }
    replay.input(ReplayInput::Seek(1.0));
    assert_eq!(
        (replay.frame(translator, None).moves, replay.place().playing),
        (game.moves(), false)
    );
}

#[test]
fn a_replay_names_its_moves_and_describes_its_board() {
    let (mut game, translator) = (crate::start("maze", &[], "S..\n##E"), english());
    game.play("right").unwrap();
    let mut replay = Replay::new(&game);
    assert_eq!(replay.frame(&translator, None).scene.caption, "The start.");
    replay.input(ReplayInput::Seek(1.0));
    let scene = replay.frame(&translator, None).scene;
    assert_eq!(scene.caption, "Move 1: “right”.");
    assert_ne!(scene.description, "");
}
