// `lanterne dev` adds this to each page: it reloads when the server has built a new edition.
(async ({ edition }) => {
  const latest = () => fetch("/.dev/edition").then((response) => response.text(), () => edition);
  while ((await latest()) === edition) await new Promise((resume) => setTimeout(resume, 200));
  location.reload();
})(document.currentScript.dataset);
