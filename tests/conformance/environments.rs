use ihroteka::engine::input::Cells;

use crate::{games, variants, wander};

#[test]
fn the_actions_and_the_size_of_an_observation_hold_for_every_deal_and_move() {
    for variant in games().flat_map(variants) {
        let actions = variant.all_moves();
        let size = variant.observe(&variant.deal(0), ihroteka::Seat::First).map(|it| it.len());
        assert_eq!(size.is_none(), variant.form().cells == Cells::Free, "{variant:?}");
        wander(&variant, 5, |game| {
            let position = game.position();
            let unknown = position.legal_moves().into_iter().find(|it| !actions.contains(it));
            assert_eq!(unknown, None, "{game:?}");
            let seen = variant.observe(position, game.seat());
            assert_eq!(seen.map(|it| it.len()), size, "{game:?}");
        });
    }
}
