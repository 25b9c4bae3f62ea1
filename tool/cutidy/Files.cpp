#include "Files.h"
#include "cutidy/Frontend/Limits.h"
#include "cutidy/Paths.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <unistd.h>

using namespace llvm;
namespace fs = llvm::sys::fs;

namespace cutidy {
namespace {

void searchFolder(StringRef Folder, std::vector<InputFile> &Found) {
  std::error_code EC;
  std::vector<fs::directory_entry> Entries;
  for (fs::directory_iterator It(Folder, EC, /*follow_symlinks=*/false), End;
       !EC && It != End; It.increment(EC))
    Entries.push_back(*It);
  if (EC)
    Found.push_back({Folder.str(), "cannot read: " + EC.message()});

  sort(Entries,
       [](const auto &A, const auto &B) { return A.path() < B.path(); });
  for (const fs::directory_entry &Entry : Entries) {
    StringRef Path = sys::path::remove_leading_dotslash(Entry.path());
    if (sys::path::filename(Path).starts_with("."))
      continue;
    if (Entry.type() == fs::file_type::directory_file)
      searchFolder(Path, Found);
    // Reading a pipe would wait for ever.
    else if (hasCudaExtension(Path) && Entry.type() != fs::file_type::fifo_file)
      Found.push_back({Path.str()});
  }
}

Error cannotRead(Error E) {
  return createStringError("cannot read: " + toString(std::move(E)));
}

Error cannotWrite(std::error_code EC) {
  return EC ? createStringError("cannot write: " + EC.message())
            : Error::success();
}

/// A stream that still has an error when it is destroyed aborts the program.
Error writeAll(raw_fd_ostream &OS, StringRef Text) {
  (OS << Text).flush();
  std::error_code EC = OS.error();
  OS.clear_error();
  return cannotWrite(EC);
}

Error writeAndRename(const fs::TempFile &Temp, const std::string &Target,
                     StringRef Text, std::optional<StringRef> Before) {
  fs::file_status Old;
  if (!fs::status(Target, Old)) {
    // Only root can give a file away, but any member can keep its group.
    if (fs::changeFileOwnership(Temp.FD, Old.getUser(), Old.getGroup()))
      (void)fs::changeFileOwnership(Temp.FD, -1, Old.getGroup());
    if (std::error_code EC = fs::setPermissions(Temp.FD, Old.permissions()))
      return cannotWrite(EC);
  }
  raw_fd_ostream OS(Temp.FD, /*shouldClose=*/false);
  if (Error E = writeAll(OS, Text))
    return E;
  if (Before) {
    // Some file systems report a full disk only here.
    if (fsync(Temp.FD) != 0)
      return cannotWrite(errnoAsErrorCode());
    Expected<std::string> Now = readFile(Target);
    if (!Now)
      return Now.takeError();
    if (*Now != *Before)
      return createStringError(
          "the file changed during the run and was left alone; run again");
  }
  // TempFile::keep would fall back on a copy, which can stop halfway.
  return cannotWrite(fs::rename(Temp.TmpName, Target));
}

} // namespace

bool hasCudaExtension(StringRef Path) {
  return Path.ends_with(".cu") || Path.ends_with(".cuh");
}

std::vector<InputFile> findInputs(ArrayRef<std::string> Names) {
  std::vector<InputFile> Found;
  for (const std::string &Name : Names) {
    size_t Earlier = Found.size();
    if (Name == "-" || !fs::is_directory(Name))
      Found.push_back({Name});
    else
      searchFolder(Name, Found);
    if (Found.size() == Earlier)
      Found.push_back({Name, "no .cu or .cuh file in this folder"});
  }
  StringSet<> Seen;
  erase_if(Found, [&](const InputFile &File) {
    return !Seen.insert(resolveLinks(File.Path)).second;
  });
  return Found;
}

Expected<std::string> readFile(StringRef Path) {
  fs::file_t File = fs::getStdinHandle();
  if (Path != "-")
    if (Error E = fs::openNativeFileForRead(Path).moveInto(File))
      return cannotRead(std::move(E));
  scope_exit Close([&] {
    if (Path != "-")
      close(File);
  });

  std::string Text;
  std::array<char, fs::DefaultReadChunkSize> Chunk;
  for (size_t Size = 1; Size > 0 && Text.size() <= MaxFileMebibytes << 20;) {
    if (Error E = fs::readNativeFile(File, Chunk).moveInto(Size))
      return cannotRead(std::move(E));
    Text.append(Chunk.data(), Size);
  }
  return Text;
}

Error writeFile(StringRef Path, StringRef Text,
                std::optional<StringRef> Before) {
  std::string Target = resolveLinks(Path);
  fs::file_status Status;
  if (!fs::status(Target, Status, /*follow=*/false)) {
    // A device, a pipe or a link to a file yet to be made must not be replaced.
    if (!fs::is_regular_file(Status)) {
      if (Before)
        return createStringError("cannot rewrite: not a regular file");
      std::error_code EC;
      raw_fd_ostream OS(Target, EC);
      return EC ? cannotWrite(EC) : writeAll(OS, Text);
    }
    if (std::error_code EC = fs::access(Target, fs::AccessMode::Write))
      return cannotWrite(EC);
  }

  SmallString<256> Model(sys::path::parent_path(Target));
  sys::path::append(Model, ".cutidy-%%%%%%%%.tmp");
  Expected<fs::TempFile> Temp = fs::TempFile::create(Model);
  if (!Temp)
    return cannotWrite(errorToErrorCode(Temp.takeError()));
  if (Error E = writeAndRename(*Temp, Target, Text, Before)) {
    consumeError(Temp->discard());
    return E;
  }
  return Temp->keep();
}

} // namespace cutidy
