// Lets Three.js's constructors take Python's lists, tuples and dicts. Pyodide only lends those for the
// length of the call, so a mesh could not keep its list of materials.

const CONTAINERS = new Set(["list", "tuple", "dict"]);

const isContainer = (value) => typeof value?.toJs === "function" && CONTAINERS.has(value.type);
const copyOf = (container) => container.toJs({ dict_converter: Object.fromEntries, create_pyproxies: false });

function converted(value) {
  if (isContainer(value)) return copyOf(value);
  if (typeof value === "object" && value && Object.getPrototypeOf(value) === Object.prototype) {
    // Keyword arguments, such as `uniforms`.
    for (const key in value) if (isContainer(value[key])) value[key] = copyOf(value[key]);
  }
  return value;
}

const converting = {
  construct: (kind, values) => new kind(...values.map(converted)),
};

/** Gives THREE as games see it. */
globalThis.lanterneWithContainers = (THREE) => {
  // The one common method that keeps the list that it is given.
  const { setIndex } = THREE.BufferGeometry.prototype;
  THREE.BufferGeometry.prototype.setIndex = function (index) {
    return setIndex.call(this, converted(index));
  };
  const entries = Object.entries(THREE).map(([name, value]) => {
    const isClass = typeof value === "function" && name[0] <= "Z";
    return [name, isClass ? new Proxy(value, converting) : value];
  });
  return Object.fromEntries(entries);
};
