//! `export` and `files`: the built-in files, and the user's.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Console, Done, Failure};
use crate::store::{Exported, FileKind};
use crate::text::{printable, tr};

/// Write out the built-in scenario, map, positions, battles, operations and what-ifs, to start your own from
#[derive(Debug, Args)]
#[command(after_help = "Examples:
  frente export mods
  frente new -o war.ron --scenario mods/scenario/spain-1936.ron")]
pub struct Export {
    #[arg(value_name = "DIR", value_hint = ValueHint::DirPath)]
    folder: PathBuf,
    /// Overwrite files that you have changed, keeping each as FILE.bak
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(self, console: &Console) -> Done {
        let (mut written, mut kept) = (Vec::new(), Vec::new());
        for file in console.library.export(&self.folder, self.force)? {
            match file {
                Exported::Written(path) => written.push(path.display().to_string()),
                Exported::Kept(path) => {
                    kept.push(format!("{}: {}", path.display(), tr!(console.language, "cli-kept")))
                }
            }
        }
        let said = console.say_all(written);
        if kept.is_empty() { said } else { Err(Failure::Refused(kept.join("\n"))) }
    }
}

/// Show where the user folder is, and the scenarios and other files that can be named
#[derive(Debug, Args)]
#[command(after_help = "The variable FRENTE_HOME names another user folder.

Examples:
  frente files")]
pub struct Files {}

impl Files {
    pub fn run(self, console: &Console) -> Done {
        let library = &console.library;
        let folders = FileKind::ALL.into_iter().filter(|&kind| kind != FileKind::Settings);
        let mut lines =
            vec![tr!(console.language, "cli-user-folder", path = library.home().display().to_string())];
        for kind in folders {
            let names = library.names(kind);
            lines.push(printable(format!("  {:<20} {}", kind.folder(), names.join(", ")).trim_end()));
        }
        let settings = library.settings_path().display().to_string();
        lines.push(tr!(console.language, "cli-settings-file", path = settings));
        lines.extend(console.last_autosave());
        console.say_all(lines)
    }
}
