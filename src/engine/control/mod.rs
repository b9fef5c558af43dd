//! The part of a front end that has no screen: keys, taps and commands go in, frames come out.
//! Both front ends drive one [`Controller`], so they behave alike.

mod controller;
mod ending;
mod frame;
mod guard;
mod held;
mod input;
mod recorder;
mod replay;
mod selection;
mod tracker;

pub use controller::{Controller, LeftGame};
pub use ending::Ending;
pub use frame::{Frame, HintSwitch, Notice, NoticeKind, Phase};
pub use input::{Command, Input, latin_twin};
pub use replay::{Replay, ReplayInput, ReplayPlace};
pub use selection::{Marks, Target};
