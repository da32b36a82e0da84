// The browser decides nothing: it sends each action to the server, and shows each state it is sent.
const form = document.querySelector('form');
const notice = document.querySelector('#notice');

function sit({ key, player, table }) {
  const element = document.createElement('craps-table');
  element.setAttribute('player', player);
  element.table = table;

  // One press may make several actions, and they must arrive in order.
  let sent = Promise.resolve();
  element.addEventListener('craps-table-action', (event) => {
    event.preventDefault();
    const request = { method: 'POST', body: JSON.stringify(event.detail) };
    sent = sent
      .then(async () => (await fetch(`action?key=${key}`, request)).text())
      .catch(() => 'The server did not answer.')
      .then((refusal) => (notice.textContent = refusal));
  });
  form.hidden = true;
  form.after(element);
  return element;
}

form.addEventListener('submit', (event) => {
  event.preventDefault();
  const stream = new EventSource(`seat?${new URLSearchParams(new FormData(form))}`);
  const on = (type, use) => stream.addEventListener(type, ({ data }) => use(JSON.parse(data)));
  let element;

  function stand(reason) {
    stream.close();
    element?.remove();
    form.hidden = form.elements.sit.disabled = false;
    notice.textContent = reason;
  }

  form.elements.sit.disabled = true;
  notice.textContent = '';
  on('seated', (seat) => (element = sit(seat)));
  on('table', (table) => {
    element.table = table;
    notice.textContent = '';
  });
  on('refused', stand);
  stream.addEventListener('error', () => stand('The connection was lost. Sit down again.'));
  // A page that is kept for the Back button would keep its seat too.
  addEventListener('pagehide', () => stand(''), { once: true });
});

form.addEventListener('input', () => (notice.textContent = ''));
