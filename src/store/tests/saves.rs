//! Saves and autosaves.

use std::io;
use std::path::Path;

use super::memory::Memory;
use crate::ai::{Computer, Level};
use crate::campaign::{Brps, DieSource, Game, Roll, Scenario, Victory};
use crate::dice::{Die, Seed};
use crate::side::{BySide, Side};
use crate::store::*;

fn war(seed: u64) -> Save {
    Save::new(Game::new(Scenario::classic(), Seed(seed)))
}

fn reread(text: impl AsRef<[u8]>) -> Result<Save, FileError> {
    Save::read(&Source::new("war.ron", text)?)
}

#[test]
fn a_save_comes_back_whole_before_a_roll_and_with_dice_from_anywhere() {
    let mut save = war(u64::MAX);
    save.terms = Terms {
        players: BySide { nationalist: Player::Human, republican: Player::Computer(Level::General) },
        handicap: Some(Handicap { side: Side::Republican, brp: Brps(3) }),
        first_leg: Some(FirstLeg { result: Victory::Draw, surrender: "Spring 1939".parse().ok() }),
        tutorial: Some(4),
    };
    let mut computer = Computer::new(Level::Recruit, Seed(1));
    let sources = [
        DieSource::Seed,
        DieSource::Typed,
        DieSource::Battle(Side::Nationalist),
        DieSource::Battle(Side::Republican),
    ];
    for source in sources.into_iter().cycle().take(8) {
        while save.game.state().dice_due() == 0 {
            let order = computer.choose(save.game.scenario(), save.game.state()).unwrap();
            save.game.declare(order).unwrap();
        }
        let read = reread(save.to_text()).unwrap();
        assert_eq!((read.terms, read.game.state()), (save.terms, save.game.state()));
        assert_eq!((read.game.log(), read.game.dice()), (save.game.log(), save.game.dice()));
        assert_eq!(audit(&read.game).err(), None);
        save.game.roll(&mut std::iter::once(Roll { die: Die::FACES[3], source }));
    }
}

#[test]
fn a_save_cut_off_anywhere_is_called_truncated() {
    let text = war(1).to_text();
    for length in (1..60).chain((60..text.len() - 1).step_by(97)) {
        let error = reread(&text.as_bytes()[..length]).unwrap_err();
        assert_eq!(error.cause(), Some(&ReadError::Truncated), "after {length} bytes: {error:?}");
    }
}

#[test]
fn autosaves_rotate_and_a_new_war_does_not_push_out_the_last() {
    let library = Library::in_memory();
    let count = |seed: u64| {
        library.autosaves().iter().filter(|file| file.name().ends_with(&format!("-{seed:x}"))).count()
    };
    let autosave = |seed, times| (0..times).for_each(|_| drop(library.autosave(&war(seed)).unwrap()));
    autosave(1, 10);
    assert_eq!(count(1), 8);
    autosave(2, 10);
    assert_eq!((count(1), count(2)), (2, 8));
    (3..=11).for_each(|seed| autosave(seed, 1));
    assert_eq!((count(1), count(2), count(11)), (0, 2, 1));
}

#[test]
fn the_last_good_autosave_is_found_past_bad_ones() {
    let library = Library::in_memory();
    assert!(library.last_good_autosave().is_none());
    let paths = [1, 2, 3].map(|seed| library.autosave(&war(seed)).unwrap());
    library.write(&paths[2], "").unwrap();
    let recovery = library.last_good_autosave().unwrap();
    assert_eq!((&recovery.path, recovery.save.game.dice().seed()), (&paths[1], Seed(2)));
    assert_eq!(recovery.skipped, [FileError::new(paths[2].display(), ReadError::Empty)]);
}

#[test]
fn an_autosave_that_fails_removes_nothing() {
    /// Has room for eight files.
    struct Cramped(Memory);

    impl Storage for Cramped {
        fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
            self.0.read(path)
        }

        fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
            let full = self.list(path.parent().unwrap()).len() == 8;
            if full { Err(io::ErrorKind::StorageFull.into()) } else { self.0.write(path, bytes) }
        }

        fn remove(&self, path: &Path) -> io::Result<()> {
            self.0.remove(path)
        }

        fn list(&self, folder: &Path) -> Vec<FileEntry> {
            self.0.list(folder)
        }
    }

    let library = Library::new(Cramped(Memory::default()), Path::new("home"), Path::new("home"));
    for _ in 0..8 {
        library.autosave(&war(1)).unwrap();
    }
    let last = library.autosave(&war(1));
    assert_eq!(last.unwrap_err().cause(), Some(&ReadError::CannotWrite(IoError::DiskFull)));
    assert_eq!(library.autosaves().len(), 8);
}

#[test]
fn the_version_1_save_with_a_battle_in_it_opens_in_that_battle() {
    let save = reread(include_str!("../../../tests/samples/v1/save-in-battle.ron")).unwrap();
    let engagement = save.battle.unwrap();
    assert_eq!((engagement.chooser, engagement.battle.state().turn()), (Side::Nationalist, 3));
    assert_eq!(save.game.state().dice_due(), 1);
}
