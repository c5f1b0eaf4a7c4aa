mod autosaves;
mod memory;
mod reader;
mod saves;
