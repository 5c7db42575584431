// Sends the form that was held while the teacher signed in. Its fields may hide the form's own methods.
HTMLFormElement.prototype.submit.call(document.getElementById("held"));
