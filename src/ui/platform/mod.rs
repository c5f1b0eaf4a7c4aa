//! What differs between a desktop and a browser.

#[cfg_attr(target_arch = "wasm32", path = "browser.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
mod host;

pub use host::{
    EXCHANGE, SCROLL_SPEED, dropped_files, has_display, library, locales, publish, rest, variable,
};

/// How a browser hands files to its user, and takes them; an upload arrives as a dropped file.
#[derive(Clone, Copy)]
pub struct Exchange {
    /// Takes the file's name and its text.
    pub download: fn(&str, &str),
    pub upload: fn(),
}

/// Seconds since 1970.
pub fn now() -> f64 {
    macroquad::miniquad::date::now()
}
