//! Courses: each game's levels, and the player's way through them.

mod lesson;
mod level;
mod progress;

pub use lesson::{Lesson, LessonText};
pub use level::{Level, levels_of, read_levels};
pub use progress::{Progress, suggested_courses, suggested_lessons};

use super::text::Texts;
use crate::texts;

pub static TEXTS: Texts = texts!("course");
