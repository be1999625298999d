CREATE TABLE School (SchNo int PRIMARY KEY, School text, District text, Enrolment int);
CREATE TABLE Entrant (Id int PRIMARY KEY, Fname text, Lname text, Age int, Sex text, School int REFERENCES School(SchNo));
CREATE TABLE Project (Booth int PRIMARY KEY, Title text, Category text, Maker int REFERENCES Entrant(Id), Cost real, Weeks int, Medal text);
CREATE TABLE Judge (Id int PRIMARY KEY, Name text, Profession text, Yrs_Exp int);
CREATE TABLE Mark (Project int REFERENCES Project(Booth), Judge int REFERENCES Judge(Id), Method_Pts int, Display_Pts int);
INSERT INTO School VALUES (1,'Alder Park','North',640),(2,'Brook Lane','South',310);
INSERT INTO Entrant VALUES (1,'Kira','Solberg',13,'F',1),(2,'Matti','Renn',15,'M',2),(3,'Edda','Voy',12,'F',2),(4,'Lars','Imber',14,'M',1);
INSERT INTO Project VALUES (10,'Solar oven','Physics',1,35,6,'Gold'),(11,'Mould on bread','Biology',2,8,3,'Silver');
INSERT INTO Judge VALUES (1,'Hugo Prell','Chemist',12),(2,'Alma Tice','Engineer',3);
INSERT INTO Mark VALUES (10,1,9,8),(11,2,6,7),(10,2,8,9);

-- ? What are the names of the schools whose entrants won a Gold medal?
-- ? Which schools have a pupil with a project that got gold?
SELECT T1.School FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School JOIN Project AS T3 ON T2.Id = T3.Maker WHERE T3.Medal = 'Gold';

-- ? Find the first name, last name and age of the maker of the most expensive project.
-- ? Who built the project with the highest cost? Give first name, surname and age.
SELECT T1.Fname, T1.Lname, T1.Age FROM Entrant AS T1 JOIN Project AS T2 ON T1.Id = T2.Maker ORDER BY T2.Cost DESC LIMIT 1;

-- ? List the names of judges who did not mark any Biology project.
-- ? Which judges never scored a project in the "Biology" category?
SELECT Name FROM Judge WHERE Id NOT IN (SELECT T1.Judge FROM Mark AS T1 JOIN Project AS T2 ON T1.Project = T2.Booth WHERE T2.Category = 'Biology');

-- ? Show the project title, the judge name and the sum of method points and display points for each mark.
-- ? For every mark, give the title of the project, who judged it, and its method plus display points.
SELECT T1.Title, T3.Name, T2.Method_Pts + T2.Display_Pts FROM Project AS T1 JOIN Mark AS T2 ON T1.Booth = T2.Project JOIN Judge AS T3 ON T2.Judge = T3.Id;

-- ? How many female entrants come from schools in the North district?
-- ? Count the girls whose school is in district North.
SELECT count(*) FROM Entrant AS T1 JOIN School AS T2 ON T1.School = T2.SchNo WHERE T1.Sex = 'F' AND T2.District = 'North';

-- ? Which school has the most entrants? List its number, name and the count.
-- ? Give the number and name of the school that sent the most competitors, and how many it sent.
SELECT T1.SchNo, T1.School, count(*) FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School GROUP BY T1.SchNo ORDER BY count(*) DESC LIMIT 1;

-- ? Which school has the largest enrolment? List its name and district.
-- ? Give the name and district of the school with the most pupils enrolled.
SELECT School, District FROM School ORDER BY Enrolment DESC LIMIT 1;

-- ? What are the titles of projects marked by both Hugo Prell and Alma Tice?
-- ? Which projects did Hugo Prell judge that Alma Tice judged too?
SELECT T1.Title FROM Project AS T1 JOIN Mark AS T2 ON T1.Booth = T2.Project JOIN Judge AS T3 ON T2.Judge = T3.Id WHERE T3.Name = 'Hugo Prell' INTERSECT SELECT T1.Title FROM Project AS T1 JOIN Mark AS T2 ON T1.Booth = T2.Project JOIN Judge AS T3 ON T2.Judge = T3.Id WHERE T3.Name = 'Alma Tice';

-- ? For each category, find the average age of the makers.
-- ? Show every project category and how old its entrants are on average.
SELECT T1.Category, avg(T2.Age) FROM Project AS T1 JOIN Entrant AS T2 ON T1.Maker = T2.Id GROUP BY T1.Category;

-- ? Give the titles and costs of projects that took more weeks than the average Physics project.
-- ? Which projects needed longer than the mean for physics, and how much did they cost?
SELECT Title, Cost FROM Project WHERE Weeks > (SELECT avg(Weeks) FROM Project WHERE Category = 'Physics');

-- ? Return the booth of the project with the highest average method points.
-- ? Which booth number got the best mean score for method?
SELECT Project FROM Mark GROUP BY Project ORDER BY avg(Method_Pts) DESC LIMIT 1;

-- ? List the names and professions of judges who gave at least four marks.
-- ? Who has marked 4 or more projects, and what is their job?
SELECT T1.Name, T1.Profession FROM Judge AS T1 JOIN Mark AS T2 ON T1.Id = T2.Judge GROUP BY T1.Id HAVING count(*) >= 4;

-- ? What is the total cost of projects made by entrants of Brook Lane?
-- ? How much did the pupils from 'Brook Lane' spend on all their projects?
SELECT sum(T1.Cost) FROM Project AS T1 JOIN Entrant AS T2 ON T1.Maker = T2.Id JOIN School AS T3 ON T2.School = T3.SchNo WHERE T3.School = 'Brook Lane';

-- ? Show the last names of entrants with a Gold or Silver medal.
-- ? What are the surnames of the children whose project won either gold or silver?
SELECT T1.Lname FROM Entrant AS T1 JOIN Project AS T2 ON T1.Id = T2.Maker WHERE T2.Medal = 'Gold' OR T2.Medal = 'Silver';

-- ? How many schools have no entrants?
-- ? Count the schools that did not send anybody to the fair.
SELECT count(*) FROM School WHERE SchNo NOT IN (SELECT School FROM Entrant);

-- ? Find the names of the judges who marked a project made by Kira Solberg.
-- ? Who judged the work of Kira Solberg?
SELECT T1.Name FROM Judge AS T1 JOIN Mark AS T2 ON T1.Id = T2.Judge JOIN Project AS T3 ON T2.Project = T3.Booth JOIN Entrant AS T4 ON T3.Maker = T4.Id WHERE T4.Fname = 'Kira' AND T4.Lname = 'Solberg';

-- ? List the titles of Physics projects that cost under 40 and took at most 6 weeks.
-- ? Which physics projects were cheaper than 40 and finished in no more than six weeks?
SELECT Title FROM Project WHERE Category = 'Physics' AND Cost < 40 AND Weeks <= 6;

-- ? How many entrants have made two or more projects?
-- ? Count the makers who have at least 2 projects.
SELECT count(*) FROM (SELECT Maker FROM Project GROUP BY Maker HAVING count(*) >= 2);

-- ? What is the first name of the youngest entrant with a Biology project?
-- ? Among those who entered in biology, who has the lowest age? Show the given name.
SELECT T1.Fname FROM Entrant AS T1 JOIN Project AS T2 ON T1.Id = T2.Maker WHERE T2.Category = 'Biology' ORDER BY T1.Age LIMIT 1;

-- ? Show the names of schools that have male entrants but no female entrants.
-- ? Which schools sent boys and did not send any girls?
SELECT T1.School FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School WHERE T2.Sex = 'M' EXCEPT SELECT T1.School FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School WHERE T2.Sex = 'F';

-- ? What are the average display points given by judges with more than 10 years of experience?
-- ? For judges who have over 10 years' experience, find the mean display score.
SELECT avg(T1.Display_Pts) FROM Mark AS T1 JOIN Judge AS T2 ON T1.Judge = T2.Id WHERE T2.Yrs_Exp > 10;

-- ? Which district has the most Gold medal projects?
-- ? Find the district whose schools took gold the greatest number of times.
SELECT T1.District FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School JOIN Project AS T3 ON T2.Id = T3.Maker WHERE T3.Medal = 'Gold' GROUP BY T1.District ORDER BY count(*) DESC LIMIT 1;

-- ? List the last name and school name of all entrants, sorted by age and then by last name.
-- ? Show each competitor's surname and what their school is called, youngest first and alphabetically by surname for ties.
SELECT T1.Lname, T2.School FROM Entrant AS T1 JOIN School AS T2 ON T1.School = T2.SchNo ORDER BY T1.Age, T1.Lname;

-- ? Give the names of judges who are Chemists or who gave method points below 7.
-- ? Which judges work as a chemist or have scored some method lower than 7?
SELECT Name FROM Judge WHERE Profession = 'Chemist' UNION SELECT T1.Name FROM Judge AS T1 JOIN Mark AS T2 ON T1.Id = T2.Judge WHERE T2.Method_Pts < 7;

-- ? What are the booth and the maker's first name for projects with "Solar" in the title?
-- ? For projects whose title mentions Solar, show the booth and the given name of who made it.
SELECT T1.Booth, T2.Fname FROM Project AS T1 JOIN Entrant AS T2 ON T1.Maker = T2.Id WHERE T1.Title LIKE '%Solar%';

-- ? Show the titles and categories of projects that have not been marked.
-- ? Which projects have no mark from any judge yet? Give title and category.
SELECT Title, Category FROM Project WHERE Booth NOT IN (SELECT Project FROM Mark);

-- ? Find the titles of projects whose total display points exceed 15.
-- ? Which projects collected more than 15 points for display over all their marks?
SELECT T1.Title FROM Project AS T1 JOIN Mark AS T2 ON T1.Booth = T2.Project GROUP BY T1.Booth HAVING sum(T2.Display_Pts) > 15;

-- ? How many different categories were marked by judges whose profession is Engineer?
-- ? Count the distinct kinds of project that engineers have judged.
SELECT count(DISTINCT T1.Category) FROM Project AS T1 JOIN Mark AS T2 ON T1.Booth = T2.Project JOIN Judge AS T3 ON T2.Judge = T3.Id WHERE T3.Profession = 'Engineer';

-- ? What are the first and last names of entrants older than every female entrant?
-- ? Who is older than all the girls? List first name and family name.
SELECT Fname, Lname FROM Entrant WHERE Age > (SELECT max(Age) FROM Entrant WHERE Sex = 'F');

-- ? List the years of experience, profession and name of every judge.
-- ? How experienced is each judge, what is their job and what are they called?
SELECT Yrs_Exp, Profession, Name FROM Judge;

-- ? Show each school name with the minimum and maximum age of its entrants.
-- ? For every school, give its name and how old its youngest and oldest competitors are.
SELECT T1.School, min(T2.Age), max(T2.Age) FROM School AS T1 JOIN Entrant AS T2 ON T1.SchNo = T2.School GROUP BY T1.SchNo;

-- ? What are the titles and medals of projects from schools with an enrolment below 400?
-- ? For schools with fewer than 400 pupils enrolled, list their project titles and the medal won.
SELECT T1.Title, T1.Medal FROM Project AS T1 JOIN Entrant AS T2 ON T1.Maker = T2.Id JOIN School AS T3 ON T2.School = T3.SchNo WHERE T3.Enrolment < 400;
