//! The program as scripts and modders use it.
#![allow(clippy::unwrap_used, reason = "a test's helpers may fail as the test does")]

mod battle;
mod files;
mod limits;
mod long_war;
mod operation;
mod pinned;
mod play;
mod saves;
mod simulate;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

/// An empty working folder with a user folder of its own, and no display.
struct Workspace(TempDir);

impl Workspace {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A workspace with `war.ron`, a new game with every option off.
    fn at_war() -> Self {
        let workspace = Self::new();
        workspace.done(&["new", "-o", "war.ron", "--seed", "7", "--set", "classic=true"]);
        workspace
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_frente"));
        command.args(arguments).current_dir(self.0.path());
        command.env("FRENTE_HOME", self.path("home")).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The standard output and error of a run that must end with this status.
    #[track_caller]
    fn run(&self, arguments: &[&str], status: i32) -> (String, String) {
        let Output { status: ended, stdout, stderr } = self.command(arguments).output().unwrap();
        let (stdout, stderr) = (String::from_utf8(stdout).unwrap(), String::from_utf8(stderr).unwrap());
        assert_eq!(ended.code(), Some(status), "{arguments:?}\n{stdout}\n{stderr}");
        (stdout, stderr)
    }

    #[track_caller]
    fn done(&self, arguments: &[&str]) -> String {
        let (stdout, stderr) = self.run(arguments, 0);
        assert_eq!(stderr, "");
        stdout
    }

    #[track_caller]
    fn refused(&self, arguments: &[&str]) -> String {
        let (stdout, stderr) = self.run(arguments, 1);
        assert_eq!(stdout, "");
        stderr
    }

    #[track_caller]
    fn json(&self, arguments: &[&str]) -> Value {
        serde_json::from_str(&self.done(&[arguments, &["--json"]].concat())).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    #[track_caller]
    fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{old}");
        self.write(name, self.read(name).replacen(old, new, 1));
    }
}

fn line_of(workspace: &Workspace, file: &str, text: &str) -> usize {
    1 + workspace.read(file).lines().position(|line| line.contains(text)).unwrap()
}

fn samples() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1")
}

fn sample(name: &str) -> String {
    samples().join(name).to_str().unwrap().to_owned()
}

#[track_caller]
fn assert_has(text: &str, parts: &[&str]) {
    for part in parts {
        assert!(text.contains(part), "no {part:?} in:\n{text}");
    }
}

/// A counter's entry in `show --json`, or null.
fn unit(state: &Value, id: &str) -> Value {
    state["units"].as_array().unwrap().iter().find(|unit| unit["id"] == id).cloned().unwrap_or_default()
}
