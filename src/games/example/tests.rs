use crate::Playthrough;
use crate::games::oracle::{breadth_first, follow_hints, position, proven_length, words};

#[test]
fn lengths_agree_with_breadth_first_search() {
    let small = words("O.", 9).into_iter().step_by(17);
    for text in small.chain(["O...............".into(), "OO..O......O..OO".into()]) {
        let start = position("lights-out", &text);
        assert_eq!(proven_length(&start), breadth_first(&start), "{text}");
    }
}

#[test]
fn hints_take_the_shortest_way() {
    let variant = crate::find("lights-out").unwrap().variant(&[]).unwrap();
    let mut game = Playthrough::new(&variant, 1).unwrap();
    let par = proven_length(game.position());
    assert_eq!(Some(follow_hints(&mut game).len() as u64), par);
}
