// "é" may be one character or two. The build stores names with one, and a source may spell them either way.

/** `FS` is the interpreter's file system, which calls `lookup` only for a name that it has not found. */
export function acceptAnyForm(FS) {
  const { lookup } = FS;
  FS.lookup = (folder, name) =>
    name.normalize() === name ? lookup(folder, name) : FS.lookupNode(folder, name.normalize());
}
