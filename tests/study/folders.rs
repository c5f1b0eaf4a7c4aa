//! A study's folder: stopped, resumed, replaced, saved again and merged. The wars are on the sample's small island.

use std::fs;
use std::process::{Child, Stdio};
use std::time::Duration;

use crate::Sandbox;

const STUDY: &str = "study --level recruit --scenario scenario.ron --what-if republican-brp=4";
const FILES: [&str; 3] = ["games.csv", "report.html", "study.ron"];

/// A study too long to finish, which is killed when this is dropped.
struct Endless(Child);

impl Drop for Endless {
    fn drop(&mut self) {
        self.0.kill().unwrap();
        self.0.wait().unwrap();
    }
}

impl Sandbox {
    pub fn island() -> Self {
        let sandbox = Self::new();
        sandbox.write("scenario.ron", include_str!("../samples/v1/scenario.ron"));
        sandbox.write("island.ron", include_str!("../samples/v1/island.ron"));
        sandbox
    }

    /// Runs the study with more flags, and gives what it says on standard error.
    #[track_caller]
    fn study(&self, flags: &str) -> String {
        self.warns(&format!("{STUDY} {flags}"))
    }

    /// Returns once the first wars are on disk.
    fn endless(&self, folder: &str) -> Endless {
        let mut command = self.command(&format!("{STUDY} --games 100000000 --threads 1 --out {folder}"));
        let study = Endless(command.stdout(Stdio::null()).spawn().unwrap());
        let table = self.0.path().join(folder).join("games.csv");
        let has_wars = |_| {
            std::thread::sleep(Duration::from_millis(10));
            fs::read(&table).is_ok_and(|it| it.split(|&byte| byte == b'\n').count() > 8)
        };
        assert!((0..3000).any(has_wars), "no war reached the disk");
        study
    }

    pub fn files(&self, folder: &str) -> [String; 3] {
        FILES.map(|file| self.read(&format!("{folder}/{file}")))
    }

    /// Changes the lines of a folder's table.
    fn edit(&self, folder: &str, change: impl FnOnce(&mut Vec<String>)) {
        let path = format!("{folder}/games.csv");
        let mut lines = self.read(&path).lines().map(str::to_owned).collect();
        change(&mut lines);
        self.write(&path, &(lines.join("\n") + "\n"));
    }
}

#[test]
fn a_killed_study_keeps_its_wars_and_ends_as_an_unbroken_one() {
    let sandbox = Sandbox::island();
    let running = sandbox.endless("s");
    sandbox.refuses(&format!("{STUDY} --games 2 --out s"), 1, "Another study is writing to s");
    drop(running);
    let done = (sandbox.read("s/games.csv").matches('\n').count() - 1) / 2;
    let said = sandbox.study(&format!("--games {} --out s", done + 2));
    assert!(said.contains(&format!("had {done} of the {} seeds", done + 2)), "{said}");
    sandbox.study(&format!("--games {} --out whole", done + 2));
    assert!(sandbox.files("s") == sandbox.files("whole"));
}

#[test]
fn a_table_torn_anywhere_is_mended_by_the_same_command() {
    let sandbox = Sandbox::island();
    sandbox.study("--games 3 --out whole");
    let [table, _, manifest] = sandbox.files("whole");
    let stopped = manifest.replacen("    design:", "    unfinished: true,\n    design:", 1);
    let last_row = table.trim_end().rfind('\n').unwrap() + 1;
    for length in [0, table.find('\n').unwrap() + 2, last_row - 9, last_row, table.len() - 2, table.len() - 1]
    {
        for (name, manifest) in [("stopped", &stopped), ("finished", &manifest)] {
            let folder = format!("{name}-{length}");
            sandbox.write(&format!("{folder}/study.ron"), manifest);
            sandbox.write(&format!("{folder}/games.csv"), &table[..length]);
            let said = sandbox.study(&format!("--games 3 --out {folder}"));
            assert_eq!(said.contains("Going on"), length > table.len() / 2, "{folder}: {said}");
            assert!(sandbox.files(&folder) == sandbox.files("whole"), "{folder}");
        }
    }
}

/// A limit on the size of files stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_study_that_runs_out_of_room_goes_on_later() {
    let sandbox = Sandbox::island();
    let line = format!("trap '' XFSZ; ulimit -f 20; exec \"$0\" {STUDY} --games 90 --out s");
    let mut shell = assert_cmd::Command::new("sh");
    shell.current_dir(sandbox.0.path()).env("FRENTE_HOME", "home");
    let failed = shell.args(["-c", &line, env!("CARGO_BIN_EXE_frente")]).assert().code(1);
    assert!(String::from_utf8_lossy(&failed.get_output().stderr).contains("The wars so far are kept"));
    assert!(sandbox.study("--games 90 --out s").contains("Going on"));
    sandbox.study("--games 90 --out whole");
    assert!(sandbox.files("s") == sandbox.files("whole"));
}

#[test]
fn a_stopped_study_is_reported_on_for_what_it_has() {
    let sandbox = Sandbox::new();
    sandbox.write("s/study.ron", include_str!("../samples/v2/study.ron"));
    sandbox.write("s/games.csv", include_str!("../samples/v2/games.csv"));
    let said = sandbox.warns("study --merge s --out so-far");
    assert!(said.contains("2 of its 4 seeds") && said.contains("missing: 3 to 4"), "{said}");
    assert!(sandbox.read("so-far/report.html").contains("2 pairs of wars"));
    assert_eq!(sandbox.read("s/games.csv"), include_str!("../samples/v2/games.csv"));
}

#[test]
fn a_study_of_version_1_is_reported_on_but_not_mixed_with_another_releases_wars() {
    let sandbox = Sandbox::island();
    sandbox.write("s/study.ron", include_str!("../samples/v1/study.ron"));
    sandbox.write("s/games.csv", include_str!("../samples/v1/games.csv"));
    assert!(sandbox.says("study --merge s --out m").contains("4 pairs of wars"));
    assert!(!sandbox.study("--games 5 --out s").contains("had 4 of the 5 seeds"));
    assert_eq!(sandbox.read("s/backup-1/games.csv"), include_str!("../samples/v1/games.csv"));
}

#[test]
fn whatever_a_study_would_replace_is_kept_together() {
    let sandbox = Sandbox::island();
    sandbox.study("--games 2 --out short");
    sandbox.study("--games 4 --out s");
    let long = sandbox.files("s");
    assert!(!sandbox.study("--games 4 --out s").contains("backup"), "the same again replaces nothing");
    assert!(sandbox.study("--games 2 --out s").contains("backup-1"));
    assert!(sandbox.files("s/backup-1") == long && sandbox.files("s") == sandbox.files("short"));

    sandbox.study("--games 2 --republican random --out s");
    assert!(sandbox.files("s/backup-2") == sandbox.files("short"));
    let other = sandbox.files("s");
    sandbox.warns("study --merge short --out s");
    assert!(sandbox.files("s/backup-3") == other);

    FILES.iter().for_each(|file| sandbox.write(&format!("mine/{file}"), "my own"));
    sandbox.study("--games 1 --out mine");
    assert_eq!(sandbox.files("mine/backup-1"), ["my own"; 3]);
    sandbox.write("mine/report.html", "with my notes");
    sandbox.study("--games 2 --out mine");
    assert_eq!(sandbox.read("mine/report.html.bak"), "with my notes");
}

#[test]
fn a_merge_names_the_missing_seeds_and_takes_them_later() {
    let sandbox = Sandbox::island();
    for flags in [
        "--games 7 --out whole",
        "--games 2 --out a",
        "--games 3 --seed 3 --out b",
        "--games 2 --seed 6 --out c",
    ] {
        sandbox.study(flags);
    }
    assert_eq!(sandbox.warns("study --merge c a --out m"), "3 seeds are missing: 3 to 5.\n");
    assert!(sandbox.read("m/report.html").contains("3 seeds are missing: 3 to 5."));
    sandbox.refuses("study --merge m whole --out x", 1, "Seeds in both: 1 to 2, 6 to 7.");
    sandbox.refuses("study --merge a a --out x", 1, "Seeds in both: 1 to 2.");
    sandbox.warns("study --merge m b --out m");
    sandbox.warns("study --merge a b c --out a");
    assert!(sandbox.files("m") == sandbox.files("whole") && sandbox.files("a") == sandbox.files("whole"));
}

#[test]
fn a_table_that_a_spreadsheet_saved_again_merges_and_goes_on() {
    let sandbox = Sandbox::island();
    sandbox.study("--games 4 --out whole");
    sandbox.study("--games 4 --out s");
    sandbox.edit("s", |lines| {
        lines[1..].reverse();
        lines.iter_mut().for_each(|line| *line = line.replace(',', ";") + "\r");
    });
    sandbox.says("study --merge s --out m");
    assert!(sandbox.files("m") == sandbox.files("whole"));

    sandbox.edit("s", |lines| lines[1..3].iter_mut().for_each(|line| line.replace_range(..1, "1,23457E+11")));
    sandbox.refuses(
        "study --merge s --out m",
        1,
        "123457000000. Either rows were added, or a spreadsheet has rounded",
    );
    sandbox.edit("s", |lines| lines.retain(|line| !line.starts_with("1,2") && !line.starts_with("2;base")));
    sandbox.refuses("study --merge s --out m", 1, "Seeds that lack a row: 2, 4.");
    assert!(sandbox.study("--games 4 --out s").contains("had 2 of the 4"));
    assert!(sandbox.files("s") == sandbox.files("whole"));
    assert!(sandbox.read("s/backup-1/games.csv").starts_with("seed;"));
}
