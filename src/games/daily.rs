//! The daily puzzle's week. Every release must deal the same on a date, so it never changes.

use crate::engine::coach::Week;

pub static WEEK: Week = [
    ("dutch-flag", &[("balls", "16")]),
    ("maze", &[("size", "12"), ("loops", "many")]),
    ("latin-square", &[("size", "6"), ("givens", "few")]),
    ("hanoi", &[("rings", "6"), ("scattered", "on")]),
    ("tiles", &[("difficulty", "hard")]),
    ("fifteen", &[]),
    ("rotating-square", &[("shuffle", "moderate")]),
];
