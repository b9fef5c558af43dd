//! The controller and the saved games, driven as the front ends drive them.

mod backup;
mod input;
mod model;
mod released;
mod results;
mod saves;
#[path = "../../src/testing.rs"]
mod testing;
mod window;
