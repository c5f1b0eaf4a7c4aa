//! Writing reports and chronicles to the user's folder, and saying where they went.

use std::path::{Path, PathBuf};

use egui::{Context, OpenUrl, RichText};

use crate::store::{FileError, FileKind, Library};
use crate::text::{printable, tr};
use crate::ui::shell::Shell;
use crate::ui::{kit, platform, probe, theme};

/// The dialog that follows an export.
pub struct Exported(PathBuf);

/// As [`write`], and reports a failure.
pub fn export(shell: &mut Shell, name: &str, files: &[(&str, Vec<u8>)]) -> Option<Exported> {
    write(&shell.library, name, files).map_err(|error| shell.report(&error)).ok()?
}

/// Writes files into a new folder of the user's studies; the first is the one to read. A browser downloads them,
/// and then there is no more to say.
pub fn write(
    library: &Library,
    name: &str,
    files: &[(&str, Vec<u8>)],
) -> Result<Option<Exported>, FileError> {
    let stem = library.path(FileKind::Study, name).with_extension("").into_os_string();
    let numbered = |number: u64| {
        let mut folder = stem.clone();
        folder.push(format!("-{number}"));
        PathBuf::from(folder)
    };
    let is_free =
        |it: &PathBuf| !it.exists() && !files.iter().any(|(file, _)| library.exists(&it.join(file)));
    let Some((folder, (first, _))) = (1..).map(numbered).find(is_free).zip(files.first()) else {
        return Ok(None);
    };
    files.iter().try_for_each(|(file, contents)| library.write(&folder.join(file), contents))?;
    Ok(platform::EXCHANGE.is_none().then(|| Exported(folder.join(first))))
}

/// Shows the dialog, if there is one, until it is closed.
pub fn show(egui: &Context, shell: &mut Shell, exported: &mut Option<Exported>) {
    let (language, Some(Exported(path))) = (shell.language(), &*exported) else { return };
    let shown = printable(&path.display().to_string());
    probe::fact(egui, "exported", &shown);
    let closed = kit::modal(egui, "exported", &tr!(language, "export-done"), 620.0, |ui| {
        kit::card(ui, |ui| ui.label(RichText::new(&shown).font(egui::FontId::monospace(theme::SMALL))));
        ui.horizontal(|ui| {
            if kit::primary(ui, "exported.open", tr!(language, "export-open")) {
                egui.open_url(OpenUrl::new_tab(file_url(path)));
            }
            if kit::button(ui, "exported.copy", tr!(language, "export-copy")) {
                egui.copy_text(shown.clone());
                shell.notify(tr!(language, "export-copied"));
            }
        });
    });
    exported.take_if(|_| closed);
}

fn file_url(path: &Path) -> String {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let encode = |&byte: &u8| match char::from(byte) {
        std::path::MAIN_SEPARATOR => "/".to_owned(),
        c if c.is_ascii_alphanumeric() || "/:.-_".contains(c) => c.to_string(),
        _ => format!("%{byte:02X}"),
    };
    let encoded: String = path.as_os_str().as_encoded_bytes().iter().map(encode).collect();
    format!("file:///{}", encoded.trim_start_matches('/'))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_path_with_spaces_and_accents_makes_an_address() {
        assert_eq!(file_url(Path::new("/a b/año#1/report.html")), "file:///a%20b/a%C3%B1o%231/report.html");
    }
}
