//! The screens. A new one implements [`Screen`], and is opened with [`Navigation::Push`].

mod confirmation;
mod course;
mod cursor;
mod form;
mod help;
mod menu;
mod opening;
mod page;
mod play;
mod preferences;
mod preview;
mod result_list;
mod saved_games;
mod screen;
mod settings;
mod shortcut;
mod statistics;

pub use menu::Menu;
pub use opening::Opening;
pub use page::Page;
pub use play::{Play, ReplayScreen};
pub use screen::{Navigation, Screen};
