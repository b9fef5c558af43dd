//! Settings that are the user's own: word lists, and values beside the listed ones.

use crate::{Folder, run};

#[test]
fn a_list_is_dealt_from_and_its_notes_go_to_standard_error() {
    let folder = Folder::new().with("week.csv", "Topic,Word\nSea,anchor\nSea,polar bear\n");
    folder
        .run("generate word-guess --set words=week.csv", "")
        .exits(0)
        .prints("anchor\n")
        .says("week.csv: Words read: 1. Entries skipped: 1.")
        .says("week.csv, line 3: “polar bear” is a phrase");
}

#[test]
fn a_list_may_have_five_megabytes() {
    let list = "cat\n".repeat(5 << 18);
    let folder = Folder::new().with("full.txt", &list).with("over.txt", list + "a");
    folder.run("generate word-guess --set words=full.txt", "").exits(0).prints("cat\n");
    folder.run("generate word-guess --set words=over.txt", "").exits(2).says("limit of 5 MB");
}

#[test]
fn an_own_value_is_text_or_a_file_but_a_listed_one_is_never_a_file() {
    let folder = Folder::new().with("goal.txt", "8 7 6\n5 0 4\n3 2 1\n").with("spiral", "junk");
    let deal = |goal: &str| {
        folder
            .run_with(&["generate", "fifteen", "--seed", "1", "--set", "size=3", "--set", goal], "")
    };
    let from_file = deal("goal=goal.txt").exits(0).out;
    deal("goal=8 7 6 / 5 0 4 / 3 2 1").prints(&from_file);
    assert_ne!(deal("goal=spiral").exits(0).out, from_file);
    deal("goal=./spiral").exits(2).says("spiral");
    assert!(run("rules fifteen", "").out.contains("spiral, or your own"));
}
