// Looks through a scene for what an author may have got wrong. scene.py finds the words.
{
  const COLOURS = ["color", "emissive"];
  const blanks = new Map();

  // Python's objects throw at any touch once they are destroyed.
  function isPythons(value) {
    try {
      return typeof value?.toJs === "function";
    } catch {
      return true;
    }
  }

  /** Whether a new object of the same class has that name too. */
  function isUsual(owner, name) {
    const kind = owner.constructor;
    try {
      if (!blanks.has(kind)) blanks.set(kind, new kind());
    } catch {
      blanks.set(kind, undefined);
    }
    return name in (blanks.get(kind) ?? owner);
  }

  const isLit = (material) =>
    (material.isMeshStandardMaterial || material.isMeshLambertMaterial || material.isMeshPhongMaterial) &&
    !material.envMap &&
    !material.lightMap &&
    material.emissive?.getHex?.() === 0;

  /** Gives [kind, name, owner], once for each kind and name. `assigned` are names that may be misspelt. */
  globalThis.lanterneSceneFaults = (scene, assigned) => {
    const faults = new Map();
    const found = (kind, name, owner) => faults.set(`${kind} ${name}`, [kind, name, owner]);
    const seen = new Set();
    let hasLight = Boolean(scene.environment);
    let needsLight;

    function checkNames(owner) {
      for (const name of assigned) {
        if (Object.hasOwn(owner, name) && !isUsual(owner, name)) found("unknown", name, owner);
      }
    }

    function checkMaterial(material, mesh) {
      if (seen.has(material)) return;
      seen.add(material);
      if (isPythons(material)) {
        found("list", "material", mesh);
      } else if (!material?.isMaterial) {
        found("material", "material", mesh);
      } else {
        if (isPythons(material.uniforms)) found("list", "uniforms", material);
        for (const name of COLOURS) {
          if (name in material && !material[name]?.isColor && isUsual(material, name))
            found("colour", name, material);
        }
        if (isLit(material)) needsLight = material;
        checkNames(material);
      }
    }

    scene.traverse((object) => {
      hasLight ||= object.isLight;
      checkNames(object);
      for (const name of ["position", "rotation", "scale"]) {
        const { x, y, z } = object[name];
        if ([x, y, z].some((each) => typeof each !== "number" || Number.isNaN(each)))
          found("nan", name, object);
      }
      if (!object.matrixAutoUpdate && object.matrix.elements.some(Number.isNaN))
        found("nan", "position", object);
      if (!object.isMesh) return;
      if (isPythons(object.geometry) || !object.geometry?.isBufferGeometry)
        found("geometry", "geometry", object);
      const isList = !isPythons(object.material) && Array.isArray(object.material);
      for (const material of isList ? object.material.filter(Boolean) : [object.material])
        checkMaterial(material, object);
    });
    const { background } = scene;
    if (background && !background.isColor && !background.isTexture) found("background", "background", scene);
    if (needsLight && !hasLight) found("dark", "", needsLight);
    return [...faults.values()];
  };
}
