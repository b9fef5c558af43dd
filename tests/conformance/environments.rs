use ihroteka::engine::input::Cells;

use crate::{games, variants, wander};

#[test]
fn the_actions_and_the_limits_of_observations_hold_for_every_deal_and_move() {
    for variant in games().flat_map(variants) {
        let actions = variant.all_moves();
        let limits = variant.observation_limits().unwrap_or_default();
        assert_eq!(limits.is_empty(), variant.form().cells == Cells::Free, "{variant:?}");
        wander(&variant, 5, |game| {
            let position = game.position();
            let unknown = position.legal_moves().into_iter().find(|it| !actions.contains(it));
            assert_eq!(unknown, None, "{game:?}");
            let seen = variant.observe(position, game.seat()).unwrap_or_default();
            assert_eq!(seen.len(), limits.len(), "{game:?}");
            assert!(seen.iter().zip(&limits).all(|(number, most)| number <= most), "{game:?}");
        });
    }
}
