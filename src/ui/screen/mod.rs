//! What a screen is. One fills the window at a time; dialogs open over it.

pub mod computer;
pub mod guide;
pub mod seat;

use super::shell::Shell;

/// What every screen does.
pub trait Screen {
    /// Takes this frame's input and draws the whole window.
    fn show(&mut self, egui: &egui::Context, shell: &mut Shell);

    /// The screen, or the whole window, is closing: the last chance to keep anything.
    fn leave(&mut self, _shell: &mut Shell) {}
}
