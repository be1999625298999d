CREATE TABLE Ref_Sections (section_code text PRIMARY KEY, section_description text, page_count int);
CREATE TABLE Papers (paper_id int PRIMARY KEY, paper_name text, circulation int, cover_price real, year_founded int, daily_yn text);
CREATE TABLE Journalists (journalist_id int PRIMARY KEY, full_name text, pen_name text, date_joined text, editor int REFERENCES Journalists(journalist_id));
CREATE TABLE Articles (article_id int PRIMARY KEY, headline text, author int REFERENCES Journalists(journalist_id), paper_id int REFERENCES Papers(paper_id), section_code text REFERENCES Ref_Sections(section_code), word_count int, date_printed text);
CREATE TABLE Corrections (correction_id int PRIMARY KEY, article_id int REFERENCES Articles(article_id), error_type text, other_details text);
INSERT INTO Ref_Sections VALUES ('SP','Sport',8),('BZ','Business',6),('OP','Opinion',2);
INSERT INTO Papers VALUES (1,'Tarn Courier',54000,1.5,1889,'Y'),(2,'Weekend Beacon',21000,2.8,1964,'N'),(3,'Evening Lamp',33000,1.2,1921,'Y');
INSERT INTO Journalists VALUES (1,'Maud Ferrick','Argus','2001-04-02',NULL),(2,'Olin Prewitt','Scout','2015-09-14',1),(3,'Sana Holt','Wren','2020-01-06',1);
INSERT INTO Articles VALUES (1,'Flood shuts mill',2,1,'BZ',820,'2023-02-11'),(2,'Rovers win at last',3,2,'SP',450,'2023-03-04'),(3,'A tax too far',1,1,'OP',1200,'2022-11-20');
INSERT INTO Corrections VALUES (1,1,'Spelling','owner surname'),(2,2,'Figure','wrong score');

-- ? How many articles of the paper Tarn Courier have been given a correction of the Spelling type? Count different articles.
-- ? Count the distinct stories in "Tarn Courier" that were corrected for spelling.
SELECT count(DISTINCT T1.article_id) FROM Corrections AS T1 JOIN Articles AS T2 ON T1.article_id = T2.article_id JOIN Papers AS T3 ON T2.paper_id = T3.paper_id WHERE T3.paper_name = 'Tarn Courier' AND T1.error_type = 'Spelling';

-- ? What are the code and description of the section with the most articles?
-- ? Which section has stories printed in it most often? List its code and its description.
SELECT T1.section_code, T1.section_description FROM Ref_Sections AS T1 JOIN Articles AS T2 ON T1.section_code = T2.section_code GROUP BY T1.section_code ORDER BY count(*) DESC LIMIT 1;

-- ? What is the description of the section with the most pages?
-- ? Describe the section whose page count is the highest.
SELECT section_description FROM Ref_Sections ORDER BY page_count DESC LIMIT 1;

-- ? List the full names of the journalists whose editor is Maud Ferrick.
-- ? Who is edited by Maud Ferrick? Give full names.
SELECT T1.full_name FROM Journalists AS T1 JOIN Journalists AS T2 ON T1.editor = T2.journalist_id WHERE T2.full_name = 'Maud Ferrick';

-- ? Show the headline and date printed of articles that have no corrections.
-- ? Which stories never had to be corrected? Give their headlines and when they appeared.
SELECT headline, date_printed FROM Articles WHERE article_id NOT IN (SELECT article_id FROM Corrections);

-- ? What are the pen names of journalists who wrote articles in both the Sport and the Business section?
-- ? Find the pseudonyms of the reporters who have covered sport and also business.
SELECT T1.pen_name FROM Journalists AS T1 JOIN Articles AS T2 ON T1.journalist_id = T2.author JOIN Ref_Sections AS T3 ON T2.section_code = T3.section_code WHERE T3.section_description = 'Sport' INTERSECT SELECT T1.pen_name FROM Journalists AS T1 JOIN Articles AS T2 ON T1.journalist_id = T2.author JOIN Ref_Sections AS T3 ON T2.section_code = T3.section_code WHERE T3.section_description = 'Business';

-- ? What is the average word count of the articles in daily papers?
-- ? How long is a story on average in the newspapers that come out every day?
SELECT avg(T1.word_count) FROM Articles AS T1 JOIN Papers AS T2 ON T1.paper_id = T2.paper_id WHERE T2.daily_yn = 'Y';

-- ? For each paper, show the name and the circulation multiplied by the cover price.
-- ? List each newspaper with its copies sold times the price of a copy.
SELECT paper_name, circulation * cover_price FROM Papers;

-- ? Give the id and full name of journalists who wrote at least three articles with more than 500 words.
-- ? Which reporters have 3 or more stories longer than 500 words? Show their ids and full names.
SELECT T1.journalist_id, T1.full_name FROM Journalists AS T1 JOIN Articles AS T2 ON T1.journalist_id = T2.author WHERE T2.word_count > 500 GROUP BY T1.journalist_id HAVING count(*) >= 3;

-- ? What are the error types and other details of corrections to articles written by Sana Holt?
-- ? What kinds of mistake were corrected in Sana Holt's stories, and what are the details?
SELECT T1.error_type, T1.other_details FROM Corrections AS T1 JOIN Articles AS T2 ON T1.article_id = T2.article_id JOIN Journalists AS T3 ON T2.author = T3.journalist_id WHERE T3.full_name = 'Sana Holt';

-- ? Show the paper ids and the number of articles for each.
-- ? For every newspaper id, how many stories were printed?
SELECT paper_id, count(*) FROM Articles GROUP BY paper_id;

-- ? Which paper has the most corrections? Give the name and the count.
-- ? Return the name of the newspaper that corrected itself most often and how many times it did.
SELECT T1.paper_name, count(*) FROM Papers AS T1 JOIN Articles AS T2 ON T1.paper_id = T2.paper_id JOIN Corrections AS T3 ON T2.article_id = T3.article_id GROUP BY T1.paper_id ORDER BY count(*) DESC LIMIT 1;

-- ? What is the headline of the most recently printed article in the Opinion section?
-- ? Give the headline of the latest opinion piece.
SELECT T1.headline FROM Articles AS T1 JOIN Ref_Sections AS T2 ON T1.section_code = T2.section_code WHERE T2.section_description = 'Opinion' ORDER BY T1.date_printed DESC LIMIT 1;

-- ? How many journalists have never written an article for Weekend Beacon?
-- ? Find the number of reporters with no story in the "Weekend Beacon".
SELECT count(*) FROM Journalists WHERE journalist_id NOT IN (SELECT T1.author FROM Articles AS T1 JOIN Papers AS T2 ON T1.paper_id = T2.paper_id WHERE T2.paper_name = 'Weekend Beacon');

-- ? List the names of papers founded before 1900 or having more than 100 articles.
-- ? Which newspapers either started earlier than 1900 or have run over 100 stories?
SELECT paper_name FROM Papers WHERE year_founded < 1900 UNION SELECT T1.paper_name FROM Papers AS T1 JOIN Articles AS T2 ON T1.paper_id = T2.paper_id GROUP BY T1.paper_id HAVING count(*) > 100;

-- ? Find the author's full name and the paper name of the articles whose headline contains 'Flood'.
-- ? Who wrote the stories with flood in the headline, and in which newspaper? Use the full name.
SELECT T1.full_name, T3.paper_name FROM Journalists AS T1 JOIN Articles AS T2 ON T1.journalist_id = T2.author JOIN Papers AS T3 ON T2.paper_id = T3.paper_id WHERE T2.headline LIKE '%Flood%';

-- ? Which articles have a word count above the average of the articles with section code SP? List the id and headline.
-- ? Give ids and headlines of stories longer than the mean story of section SP.
SELECT article_id, headline FROM Articles WHERE word_count > (SELECT avg(word_count) FROM Articles WHERE section_code = 'SP');

-- ? Show the full name of each editor and the number of journalists under them.
-- ? What is each editor's full name, and how many reporters does he or she edit?
SELECT T2.full_name, count(*) FROM Journalists AS T1 JOIN Journalists AS T2 ON T1.editor = T2.journalist_id GROUP BY T2.journalist_id;

-- ? What are the pen names and dates joined of the two journalists with the largest total word count?
-- ? Which two reporters wrote the most words altogether? Give their pseudonyms and when they started.
SELECT T1.pen_name, T1.date_joined FROM Journalists AS T1 JOIN Articles AS T2 ON T1.journalist_id = T2.author GROUP BY T1.journalist_id ORDER BY sum(T2.word_count) DESC LIMIT 2;

-- ? What are the ids of articles with a Figure correction but no Spelling correction?
-- ? List the ids of the stories corrected for a figure and never for spelling.
SELECT article_id FROM Corrections WHERE error_type = 'Figure' EXCEPT SELECT article_id FROM Corrections WHERE error_type = 'Spelling';

-- ? List the headlines and word counts of articles in the paper with the lowest cover price.
-- ? What stories did the cheapest newspaper run? Show the headline and the length in words.
SELECT headline, word_count FROM Articles WHERE paper_id = (SELECT paper_id FROM Papers ORDER BY cover_price LIMIT 1);

-- ? For each section description, give the smallest and largest word count.
-- ? Describe each section and say how many words its shortest and its longest stories have.
SELECT T1.section_description, min(T2.word_count), max(T2.word_count) FROM Ref_Sections AS T1 JOIN Articles AS T2 ON T1.section_code = T2.section_code GROUP BY T1.section_code;

-- ? How many articles were written by journalists who joined after 2010-01-01?
-- ? Count the stories from reporters whose start date is later than 2010-01-01.
SELECT count(*) FROM Articles AS T1 JOIN Journalists AS T2 ON T1.author = T2.journalist_id WHERE T2.date_joined > '2010-01-01';

-- ? What is the least common error type in corrections to Business section articles?
-- ? Which kind of mistake is corrected least often in business stories?
SELECT T1.error_type FROM Corrections AS T1 JOIN Articles AS T2 ON T1.article_id = T2.article_id JOIN Ref_Sections AS T3 ON T2.section_code = T3.section_code WHERE T3.section_description = 'Business' GROUP BY T1.error_type ORDER BY count(*) LIMIT 1;

-- ? Show the pen name and full name of the journalists who have no editor, ordered by date joined.
-- ? Who works without an editor? List pseudonym and real name, the earliest to join first.
SELECT pen_name, full_name FROM Journalists WHERE editor IS NULL ORDER BY date_joined;

-- ? What are the different names of the papers in which the journalist with pen name Scout has an article?
-- ? For which distinct newspapers has the reporter known as "Scout" written?
SELECT DISTINCT T1.paper_name FROM Papers AS T1 JOIN Articles AS T2 ON T1.paper_id = T2.paper_id JOIN Journalists AS T3 ON T2.author = T3.journalist_id WHERE T3.pen_name = 'Scout';

-- ? How many authors have between 2 and 5 articles?
-- ? Give the number of writers who published from 2 to 5 stories.
SELECT count(*) FROM (SELECT author FROM Articles GROUP BY author HAVING count(*) BETWEEN 2 AND 5);

-- ? List the headlines of articles that have a correction.
-- ? Which stories were corrected? Show the headline.
SELECT T1.headline FROM Articles AS T1 JOIN Corrections AS T2 ON T1.article_id = T2.article_id;

-- ? What are the name, year founded and circulation of daily papers with a cover price of at most 2?
-- ? Which dailies cost no more than 2? Tell me what they are called, when they began and how many copies they sell.
SELECT paper_name, year_founded, circulation FROM Papers WHERE daily_yn = 'Y' AND cover_price <= 2;

-- ? Find the descriptions of the sections not used by any article.
-- ? Which sections have no story at all? Give their descriptions.
SELECT section_description FROM Ref_Sections WHERE section_code NOT IN (SELECT section_code FROM Articles);

-- ? List the paper names and headlines of all articles, sorted by paper name and then by word count descending.
-- ? Show each newspaper with its headlines, newspapers in alphabetical order and the longest stories first within each.
SELECT T1.paper_name, T2.headline FROM Papers AS T1 JOIN Articles AS T2 ON T1.paper_id = T2.paper_id ORDER BY T1.paper_name, T2.word_count DESC;

-- ? Which papers have an average article word count under 600? Show the name and cover price.
-- ? Give the name and price of newspapers whose stories are shorter than 600 words on average.
SELECT T1.paper_name, T1.cover_price FROM Papers AS T1 JOIN Articles AS T2 ON T1.paper_id = T2.paper_id GROUP BY T1.paper_id HAVING avg(T2.word_count) < 600;
