// A sandboxed frame may forbid forms, and then no form hears of its submit button or of Enter.
// Ours are never sent anywhere, so the page tells them itself.

export function submitForms() {
  addEventListener("click", (click) => {
    const submitter = (click.target as Element).closest("button");
    if (click.defaultPrevented || submitter?.type !== "submit" || !submitter.form) return;
    click.preventDefault();
    if (submitter.form.reportValidity())
      submitter.form.dispatchEvent(new SubmitEvent("submit", { cancelable: true, submitter }));
  });
}
