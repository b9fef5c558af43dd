use std::collections::BTreeMap;

use ihroteka::engine::control::Command;
use ihroteka::engine::settings::MAX_INLINE_TEXT;
use ihroteka::saves::Backup;
use ihroteka::{ErrorKind, Playthrough};

use crate::window::{Disk, deal, hanoi};

fn back_up(disk: &Disk) -> String {
    let results = disk.0.borrow().results.clone();
    disk.saves().back_up(&results, BTreeMap::from([("language".into(), "uk".into())]))
}

fn restore(disk: &Disk, file: &str) -> usize {
    disk.saves().restore(&Backup::read(file).unwrap())
}

#[test]
fn everything_arrives_and_a_second_restore_adds_nothing() {
    let (here, there) = (Disk::default(), Disk::default());
    here.start(hanoi(1)).solve().command(Command::NewDeal).play("1:3");
    let long_list = "cat\ndog\n".repeat(MAX_INLINE_TEXT / 8 + 1);
    here.start(deal("word-guess", &[("words", &long_list)], 1)).play("z");
    let file = back_up(&here);
    assert_eq!([restore(&there, &file), restore(&there, &file)], [3, 0]);
    let records =
        |disk: &Disk| disk.listed().iter().map(Playthrough::to_record).collect::<Vec<_>>();
    assert_eq!(records(&there), records(&here));
    let backup = Backup::read(&file).unwrap();
    assert_eq!(
        (&backup.results, &*backup.preferences["language"]),
        (&here.0.borrow().results, "uk")
    );
}

#[test]
fn an_old_backup_takes_no_move_away() {
    let disk = Disk::default();
    let mut window = disk.start(hanoi(1));
    window.play("1:2");
    let file = back_up(&disk);
    window.play("1:3");
    assert_eq!(restore(&disk, &file), 0);
    window.command(Command::Undo).command(Command::Undo).play("1:3");
    assert_eq!(restore(&disk, &file), 1);
    assert_eq!(disk.listed_moves(), ["1:3", "1:2"]);
}

#[test]
fn a_file_that_cannot_be_restored_is_refused_with_its_cause() {
    let disk = Disk::default();
    disk.start(hanoi(1)).play("1:2");
    let file = back_up(&disk);
    for (text, kind, cause) in [
        (file.split_at(file.len() - 9).0, ErrorKind::Damaged, "damaged"),
        (&file.replace("1:2", "2:1"), ErrorKind::Damaged, "damaged"),
        (&file.replace("\"version\": 1", "\"version\": 2"), ErrorKind::NewerVersion, "newer"),
        (&hanoi(1).to_record(), ErrorKind::Damaged, "not a backup"),
    ] {
        let error = Backup::read(text).err().unwrap();
        assert!(error.kind() == kind && error.to_string().contains(cause), "{error}");
    }
}
