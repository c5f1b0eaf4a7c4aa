//! What is wrong with a study's folder or table.

use crate::store::{BadRow, RowError, StudyError};
use crate::text::{Language, printable, tr};

impl Language {
    pub fn study_error(self, error: &StudyError) -> String {
        printable(&match error {
            StudyError::File(error) => return self.file_error(error),
            StudyError::InUse(folder) => tr!(self, "study-in-use", path = folder.display().to_string()),
            StudyError::BadRow(path, BadRow(line, error)) => {
                format!("{}:{line}: {}", path.display(), self.row_error(error))
            }
            StudyError::ForeignSeeds(path, seeds) => {
                format!("{}: {}", path.display(), tr!(self, "table-foreign-seeds", seeds = self.seeds(seeds)))
            }
        })
    }

    fn row_error(self, error: &RowError) -> String {
        match error {
            RowError::NoHeader => tr!(self, "table-no-header"),
            RowError::MissingColumn(column) => tr!(self, "table-missing-column", column = *column),
            RowError::RepeatedColumn(column) => tr!(self, "table-repeated-column", column = column),
            RowError::BadNumber { column, found } => {
                tr!(self, "table-bad-number", column = column, found = found)
            }
            RowError::BadCell { column, found } => {
                tr!(self, "table-bad-cell", column = column, found = found)
            }
            RowError::Contradiction { column, found, expected } => {
                tr!(self, "table-contradiction", column = column, found = found, expected = expected)
            }
            RowError::RepeatedSeed { seed, earlier_line } => {
                tr!(self, "table-repeated-seed", seed = seed.0.to_string(), line = earlier_line.to_string())
            }
            RowError::SameSetting(name) => tr!(self, "table-same-setting", name = name),
        }
    }
}
