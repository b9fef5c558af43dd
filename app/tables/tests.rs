use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use ihroteka::StoredTable;

use super::cache::TableCache;
use super::folder::{Condition, TableFolder};

pub static SEVENS: StoredTable = StoredTable {
    name: "sevens-v2",
    bytes: 100,
    build: |_| vec![7; 100],
    is_sound: |stored| stored == [7; 100],
};

pub fn empty_folder() -> (tempfile::TempDir, TableFolder) {
    let home = tempfile::tempdir().unwrap();
    let folder = TableFolder { path: home.path().join("tables") };
    (home, folder)
}

#[test]
fn a_failed_write_keeps_the_old_table() {
    let (_home, folder) = empty_folder();
    let locked = folder.lock(|| ()).unwrap();
    locked.store(SEVENS.name, &[7; 100]).unwrap();
    fs::create_dir(folder.path.join("sevens-v2.draft")).unwrap();
    assert!(locked.store(SEVENS.name, &[8; 100]).is_err());
    assert_eq!(folder.condition(&SEVENS).unwrap(), Condition::Ready);
}

#[test]
fn a_second_builder_waits_for_the_first() {
    let (_home, folder) = empty_folder();
    let first = folder.lock(|| panic!("nobody holds the lock")).unwrap();
    let (on_wait, waits) = mpsc::channel();
    std::thread::scope(|scope| {
        let second = scope.spawn(|| {
            let _locked = folder.lock(move || on_wait.send(()).unwrap()).unwrap();
            folder.condition(&SEVENS).unwrap()
        });
        waits.recv().unwrap();
        first.store(SEVENS.name, &[7; 100]).unwrap();
        drop(first);
        assert_eq!(second.join().unwrap(), Condition::Ready);
    });
}

fn notes_of(cache: &TableCache) -> Vec<String> {
    cache.take_notes().map(|note| note.id().to_owned()).collect()
}

#[test]
fn a_missing_table_is_mentioned_once_when_it_was_wanted_and_the_work_was_slow() {
    let [asked, unasked] = [(); 2].map(|()| TableCache::new(None, &[&SEVENS]));
    assert_eq!(asked.get(SEVENS.name), None);
    assert!(notes_of(&asked).is_empty());
    asked.count_work(Duration::from_secs(9));
    unasked.count_work(Duration::from_secs(9));
    assert_eq!(notes_of(&asked), ["cli-tables-would-help"]);
    assert!(notes_of(&asked).is_empty() && notes_of(&unasked).is_empty());
}

#[test]
fn a_damaged_table_is_not_used_again() {
    let (_home, folder) = empty_folder();
    folder.lock(|| ()).unwrap().store(SEVENS.name, &[8; 100]).unwrap();
    let cache = TableCache::new(Some(folder), &[&SEVENS]);
    assert_eq!(cache.get(SEVENS.name), Some(&[8; 100][..]));
    cache.report_damage(SEVENS.name);
    assert_eq!(cache.get(SEVENS.name), None);
    assert_eq!(notes_of(&cache), ["cli-tables-found-damaged"]);
}
