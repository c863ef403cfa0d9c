document.title = 'Wordrace';
