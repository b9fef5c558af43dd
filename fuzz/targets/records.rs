//! Text as a record, a backup, and a file of results.
#![no_main]

use ihroteka::engine::coach::{Daily, GameResult, Merger, ResultLog, Reviewer};
use ihroteka::engine::control::{Replay, ReplayInput};
use ihroteka::engine::course::{LessonText, Progress};
use ihroteka::saves::{Backup, SaveName};
use ihroteka::{Entry, Playthrough};
use ihroteka_fuzz::{TRANSLATOR, assert_harmless, assert_keeps, assert_worded, no_effort, show};

fn use_record(mut game: Playthrough) {
    assert_keeps(&game);
    Daily::of(&game);
    LessonText::of(&game, &TRANSLATOR).inspect(|lesson| assert_harmless(&lesson.title));
    use_results(&GameResult::of(&game, None).line());
    let mut replay = Replay::new(&game);
    for input in [ReplayInput::Forward, ReplayInput::Seek(1.0), ReplayInput::Back] {
        replay.input(input);
        replay.tick(60);
    }
    replay.frame(&TRANSLATOR, None);
    if let Ok(mut reviewer) = Reviewer::new(&game) {
        (0..3).all(|_| reviewer.advance(&no_effort(), &TRANSLATOR));
        reviewer.review(&TRANSLATOR);
    }
    // Whatever a record holds was checked when it opened.
    for _ in 0..3 {
        assert_eq!(game.can_redo(), game.redo().is_ok());
    }
    for _ in 0..3 {
        assert_eq!(game.can_undo(), game.undo().is_ok());
    }
    show(game.position());
}

/// A result may hold a mistake to retry, as a share code and the moves that put it right.
fn use_lessons(entry: &'static Entry, result_log: &ResultLog) {
    let progress = Progress::of(entry, result_log);
    let (won, all) = progress.total();
    assert!(won <= all);
    for lesson in progress.retries.iter().take(2) {
        match lesson.start(TRANSLATOR.language()) {
            Ok(game) => assert_keeps(&game),
            Err(error) => assert_worded(&error),
        }
    }
}

fn use_results(text: &str) {
    let result_log = ResultLog::read(text);
    let exported = ResultLog::read(&Merger::default().add_stored(text));
    if let Err(error) = Merger::default().add_imported(text) {
        assert_worded(&error);
    }
    for entry in ihroteka::games().filter(|entry| text.contains(entry.id())) {
        let summaries = result_log.summaries(entry.id());
        assert_eq!(exported.summaries(entry.id()), summaries);
        for summary in summaries {
            assert_harmless(&summary.heading(entry, &TRANSLATOR));
            summary.figures(&TRANSLATOR).iter().for_each(|figure| assert_harmless(&figure.value));
        }
        result_log.list(entry, 4, &TRANSLATOR).iter().for_each(|it| assert_harmless(&it.heading));
        use_lessons(entry, &result_log);
        let Ok(variant) = entry.variant(&[]) else { continue };
        let answers = result_log.quiz_answers(&variant);
        if !answers.is_empty() {
            show(&variant.deal_after(&answers, 1));
        }
    }
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let text = String::from_utf8_lossy(data);
    match Playthrough::from_record(&text) {
        Ok(game) => use_record(game),
        Err(error) => {
            assert_worded(&error);
            use_results(&text);
            Backup::read(&text).err().inspect(assert_worded);
            SaveName::parse(&text);
        }
    }
});
