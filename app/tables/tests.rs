use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use ihroteka::Language;
use ihroteka::engine::stored_table::StoredTable;

use super::shelf::{Condition, Shelf};
use super::stock::Stock;
use super::{build, clear, list};
use crate::cli::console::{Console, Exit};
use crate::host::Machine;

static SEVENS: StoredTable = StoredTable {
    name: "sevens-v2",
    bytes: 100,
    build: |_| vec![7; 100],
    is_sound: |stored| stored == [7; 100],
};

fn empty_shelf() -> (tempfile::TempDir, Shelf, Console) {
    let home = tempfile::tempdir().unwrap();
    let shelf = Shelf { folder: home.path().join("tables") };
    (home, shelf, Console::new(Some(Language::English)))
}

#[test]
fn a_table_is_built_once_and_again_only_when_damaged() {
    let (_home, shelf, console) = empty_shelf();
    let built = || build(&shelf, &[&SEVENS], &Machine::with_threads(1), &console).unwrap().1;
    let listed = || list(&shelf, &[&SEVENS], &console).unwrap();
    assert!(listed().1.contains("not built") && !shelf.folder.exists());
    assert!(built().starts_with("Built sevens-v2"));
    assert!(built().contains("already built"));
    assert!(listed().1.contains("ready"));

    for cut in [99, 0] {
        fs::write(shelf.path(SEVENS.name), vec![7; cut]).unwrap();
        assert!(matches!(listed(), (Exit::No, text) if text.contains("damaged")));
        assert!(built().starts_with("Built"));
        assert_eq!(shelf.condition(&SEVENS).unwrap(), Condition::Ready);
    }
}

#[test]
fn leftovers_are_listed_and_cleared_but_other_files_are_spared() {
    let (_home, shelf, console) = empty_shelf();
    fs::create_dir(&shelf.folder).unwrap();
    for name in ["sevens-v1.table", "sevens-v2.draft", "notes.txt"] {
        fs::write(shelf.folder.join(name), [7; 100]).unwrap();
    }
    assert_eq!(shelf.condition(&SEVENS).unwrap(), Condition::Missing);
    let listed = list(&shelf, &[&SEVENS], &console).unwrap().1;
    assert!(listed.contains("sevens-v1.table") && listed.contains("sevens-v2.draft"), "{listed}");
    clear(&shelf, &console).unwrap();
    assert_eq!(shelf.files().unwrap(), []);
    assert!(shelf.folder.join("notes.txt").exists());
}

#[test]
fn a_failed_write_keeps_the_old_table() {
    let (_home, shelf, _) = empty_shelf();
    let locked = shelf.lock(|| ()).unwrap();
    locked.store(SEVENS.name, &[7; 100]).unwrap();
    fs::create_dir(shelf.folder.join("sevens-v2.draft")).unwrap();
    assert!(locked.store(SEVENS.name, &[8; 100]).is_err());
    assert_eq!(shelf.condition(&SEVENS).unwrap(), Condition::Ready);
}

#[test]
fn a_second_builder_waits_for_the_first() {
    let (_home, shelf, _) = empty_shelf();
    let first = shelf.lock(|| panic!("nobody holds the lock")).unwrap();
    let (waiting, waits) = mpsc::channel();
    std::thread::scope(|scope| {
        let second = scope.spawn(|| {
            let _locked = shelf.lock(move || waiting.send(()).unwrap()).unwrap();
            shelf.condition(&SEVENS).unwrap()
        });
        waits.recv().unwrap();
        first.store(SEVENS.name, &[7; 100]).unwrap();
        drop(first);
        assert_eq!(second.join().unwrap(), Condition::Ready);
    });
}

fn news_of(stock: &Stock) -> Vec<String> {
    stock.news().map(|news| news.id().to_owned()).collect()
}

#[test]
fn a_missing_table_is_mentioned_once_when_it_was_wanted_and_the_work_was_slow() {
    let [asked, unasked] = [(); 2].map(|()| Stock::new(None, &[&SEVENS]));
    assert_eq!(asked.lend(SEVENS.name), None);
    assert!(news_of(&asked).is_empty());
    asked.count_work(Duration::from_secs(9));
    unasked.count_work(Duration::from_secs(9));
    assert_eq!(news_of(&asked), ["cli-tables-would-help"]);
    assert!(news_of(&asked).is_empty() && news_of(&unasked).is_empty());
}

#[test]
fn a_damaged_table_is_not_lent_again() {
    let (_home, shelf, _) = empty_shelf();
    shelf.lock(|| ()).unwrap().store(SEVENS.name, &[8; 100]).unwrap();
    let stock = Stock::new(Some(shelf), &[&SEVENS]);
    assert_eq!(stock.lend(SEVENS.name), Some(&[8; 100][..]));
    stock.report_damage(SEVENS.name);
    assert_eq!(stock.lend(SEVENS.name), None);
    assert_eq!(news_of(&stock), ["cli-tables-found-damaged"]);
}
